op: cholesky_inverse
family: linalg
signature: L, upper=False
inputs:
  L:
    shape: [BATCH, N, N]
    matrix: ["='upper_triangular' if upper else 'lower_triangular'", positive_diagonal]
params:
  upper: {each: [false, true]}
terms: N
invalid:
  - {why: the matrix is not square, shapes: {L: [2, 3]}}
