op: cholesky
family: linalg
signature: A, upper=False
inputs:
  A: {matrix: positive_definite}
params:
  upper: {each: [false, true]}
outputs: [factor]
let:
  L: adjoint(factor) if upper else factor
invariants:
  - {name: the factor is triangular, of: "triu(L, 1)", equals: 0, size: 0}
  - {name: the factor times its adjoint is A, of: L @ adjoint(L), equals: A, size: norm(A)}
invalid:
  - {why: the matrix is not positive definite, values: {A: [[1, 2], [2, 1]]}, or_not_finite: true}
  - {why: the matrix is not square, shapes: {A: [2, 3]}}
  - {why: the input has one axis, shapes: {A: [3]}}
