op: corrcoef
family: _covariance
dtypes: [floats, complex]
inputs:
  x: [M, K]
terms: K
formula: |
  c = cov(x)
  c / sqrt(diagonal(c))[:, None] / sqrt(diagonal(c)) if c.ndim else c / c
skip_layouts:
  - {of: x, layout: expanded, reason: A constant row gives 0 / 0 or not by the rounding of its mean.}
invalid:
  - {why: the input has three axes, shapes: {x: [2, 2, 3]}}
