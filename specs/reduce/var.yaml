op: var
family: reduce
signature: x, dim=None, correction=1, keepdim=False
params:
  correction: {each: [1, 0, 2]}
formula: |
  centred = x - detach(mean(x, dim=dim, keepdim=True))
  sum(centred * centred, dim=dim, keepdim=keepdim) / max(span(x.shape, dim) - correction, 0)
# With no degrees of freedom, torch's gradient depends on how dim is spelled.
truth: |
  if span(x.shape, dim) > correction:
    result = var(x, dim=dim, correction=correction, keepdim=keepdim)
  else:
    centred = x - mean(x, dim=dim, keepdim=True)
    result = sum(centred * centred, dim=dim, keepdim=keepdim) / 0
  result
