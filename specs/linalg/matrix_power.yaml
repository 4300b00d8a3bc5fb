op: matrix_power
family: linalg
signature: A, n, /
inputs:
  A: {matrix: ="full_rank" if n < 0 else "general"}
params:
  n: {each: [3, 0, 1, 2, 6, 11, -1, -2]}
values: [ill_conditioned, rank_deficient, defective, zero_pivot, tiny_pivot, small_norm, ties, zeros]
invalid:
  - {why: the matrix is singular, values: {A: [[1, 2], [2, 4]]}, params: {n: -1}, or_not_finite: true}
  - {why: the matrix is not square, shapes: {A: [2, 3]}, params: {n: 2}}
