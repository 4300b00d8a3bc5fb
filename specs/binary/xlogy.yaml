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
  no_slope = (spread == 0) & (y <= 0)
  xlogy(x, y) + where(no_slope, sqrt(abs(where(no_slope, spread, 1))), 0)
