op: cov
family: _covariance
dtypes: [floats, complex]
signature: x, /, correction=1, fweights=None, aweights=None
inputs:
  x: [M, K]
  fweights: {shape: [K], kind: index, least: 1, below: 4, optional: true}
  aweights: {shape: [K], domain: [0.5, 1.5], ordinary: true, real: true, grad: false, optional: true}
params:
  correction: {each: [1, 0]}
terms: K
formula: |
  weights = ones_like(detach(x)) * (1 if fweights is None else fweights) * (1 if aweights is None else aweights)
  centre = sum(x * weights, dim=-1, keepdim=True) / sum(weights, dim=-1, keepdim=True)
  cov(x * 1 - centre, correction, fweights, aweights)
invalid:
  - {why: the input has three axes, shapes: {x: [2, 2, 3]}, omit: [fweights, aweights]}
  - {why: a weight is missing, shapes: {x: [2, 3], fweights: [2]}, omit: [aweights]}
