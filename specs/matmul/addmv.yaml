op: addmv
family: _blend
signature: input, mat, vec, beta=1, alpha=1
sizes:
  ADDED: [[M], [1], []]
inputs:
  input: ADDED
  mat: [M, K]
  vec: [K]
params: {beta: =BETA, alpha: =ALPHA}
terms: K + 1
invalid:
  - {why: the inner sizes differ, shapes: {input: [2], mat: [2, 3], vec: [2]}}
