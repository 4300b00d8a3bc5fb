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
  xlog1py(x, y) + sqrt(abs(where((spread == 0) & (y <= -1), spread, 0)))
