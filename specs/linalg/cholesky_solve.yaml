op: cholesky_solve
family: _system
signature: B, L, upper=False
inputs:
  B: [OTHER, N, K]
  L:
    shape: [BATCH, N, N]
    matrix: ["='upper_triangular' if upper else 'lower_triangular'", positive_diagonal]
params:
  upper: {each: [false, true]}
terms: N
invalid:
  - {why: the sizes differ, shapes: {B: [2, 1], L: [3, 3]}}
