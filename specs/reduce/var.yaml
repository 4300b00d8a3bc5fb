op: var
family: reduce
signature: x, dim=None, correction=1, keepdim=False
params:
  correction: {each: [0, 1, 2]}
formula: |
  centred = x - mean(x, dim=dim, keepdim=True)
  sum(centred * centred, dim=dim, keepdim=keepdim) / max(span(x.shape, dim) - correction, 0)
