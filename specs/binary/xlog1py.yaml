op: xlog1py
family: _special_pair
dtypes: [floats, int64]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true, domain: [-1, inf]}
# At x = 0 and y <= -1 nothing beside the point is finite, so there is no slope. Torch's is 0.
truth: |
  spread = x + zeros_like(x + y)
  no_slope = (spread == 0) & (y <= -1)
  xlog1py(x, y) + where(no_slope, sqrt(abs(where(no_slope, spread, 1))), 0)
