op: trapezoid
family: _trapezoid
promotes: true
dtypes: [floats, complex]
# With dx, torch adds up all of y and takes half of each end away, which is NaN for an infinite one.
truth: |
  heights = movedim(y, dim, -1)
  widths = dx if x is None else diff(x if x.ndim == 1 else movedim(x, dim, -1))
  sum((heights[..., :-1] + heights[..., 1:]) * widths, dim=-1) / 2
