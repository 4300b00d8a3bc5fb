op: matrix_power
family: linalg
signature: A, n, /
inputs:
  A: {matrix: ="full_rank" if n < 0 else "general"}
params:
  n: {each: [3, 0, 1, 2, 6, 11, -1, -2]}
more_values: [defective, small_norm, large_norm]
skip_values:
  tiny_norm: Its powers underflow.
  huge_norm: Its powers overflow.
invalid:
  - {why: the matrix is singular, values: {A: [[1, 0], [2, 0]]}, params: {n: -1}, or_not_finite: true}
  - {why: the matrix is not square, shapes: {A: [2, 3]}, params: {n: 2}}
