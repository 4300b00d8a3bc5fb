op: inv
family: linalg
inputs:
  A: {matrix: full_rank}
invalid:
  - {why: the matrix is singular, values: {A: [[1, 0], [2, 0]]}, or_not_finite: true}
  - {why: the matrix is not square, shapes: {A: [2, 3]}}
  - {why: the input has one axis, shapes: {A: [3]}}
