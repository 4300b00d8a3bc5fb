op: std
family: reduce
dtypes: [floats, complex]
signature: x, dim=None, correction=1, keepdim=False
params:
  correction: {each: [1, 0, 2]}
formula: sqrt(var(x, dim=dim, correction=correction, keepdim=keepdim))
variants:
  - name: the gradient of a constant's deviation is NaN
    expr: sqrt(var(x, dim=dim, correction=correction, keepdim=keepdim))
# Torch's slope for a constant is 0, but differentiating that again gives NaN.
truth: |
  variance = var(x, dim=dim, correction=correction, keepdim=keepdim)
  where(variance == 0, 0, sqrt(where(variance == 0, 1, variance)))
