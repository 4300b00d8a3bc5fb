op: solve
family: _system
signature: A, B, left=True
sizes:
  FORM: [0, 1, 2]  # B holds matrices, one vector, or a vector for each matrix
inputs:
  A: {shape: [BATCH, N, N], matrix: full_rank}
  B: "[[*OTHER, *([N, K] if left else [K, N])], [N], [*BATCH, N]][FORM]"
params:
  left: {each: [true, false]}
require:
  - left or FORM == 0
  - FORM > 0 or B.shape != A.shape[:-1]  # or it would be taken for vectors
terms: N
invalid:
  - {why: the matrix is singular, values: {A: [[1, 0], [2, 0]], B: [[1], [3]]}, params: {left: true}, or_not_finite: true}
  - {why: the matrix is not square, shapes: {A: [2, 3], B: [2, 1]}, params: {left: true}}
  - {why: the sizes differ, shapes: {A: [3, 3], B: [2, 1]}, params: {left: true}}
