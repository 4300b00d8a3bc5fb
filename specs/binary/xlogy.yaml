op: xlogy
family: binary
dtypes: all
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true, domain: [0, inf]}
# At x = 0 and y <= 0 nothing beside the point is finite, so there is no slope. Torch's is 0.
truth: |
  spread = x + zeros_like(x + y)
  xlogy(x, y) + sqrt(abs(where((spread == 0) & (y <= 0), spread, 0)))
