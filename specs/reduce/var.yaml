op: var
family: reduce
dtypes: [floats, complex]
signature: x, dim=None, correction=1, keepdim=False
params:
  correction: {each: [1, 0, 2]}
formula: |
  centred = x - detach(mean(x, dim=dim, keepdim=True))
  squares = real(centred * conj(centred)) if is_complex(x) else centred * centred
  sum(squares, dim=dim, keepdim=keepdim) / max(span(x.shape, dim) - correction, 0)
# With no degrees of freedom, torch's gradient depends on how dim is spelled.
truth: |
  if span(x.shape, dim) > correction:
    result = var(x, dim=dim, correction=correction, keepdim=keepdim)
  else:
    centred = x - mean(x, dim=dim, keepdim=True)
    result = sum(real(centred * conj(centred)), dim=dim, keepdim=keepdim) / 0
  result
