op: std
family: reduce
signature: x, dim=None, correction=1, keepdim=False
params:
  correction: {each: [0, 1, 2]}
formula: sqrt(var(x, dim=dim, correction=correction, keepdim=keepdim))
variants:
  - name: the gradient of a constant's deviation is NaN
    expr: sqrt(var(x, dim=dim, correction=correction, keepdim=keepdim))
