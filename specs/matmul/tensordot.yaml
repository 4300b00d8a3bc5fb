op: tensordot
family: matmul
dtypes: [floats, integers, complex]
signature: x, y, dims=2
sizes:
  X, Y, DIMS, SUMMED:
    - [[M, 2], [N], 0, 1]
    - [[M, K], [K, N], 1, K]
    - [[M, 2, K], [2, K, N], 2, 2 * K]
    - [[3, K], [3, K], 2, 3 * K]
    - [[K, M], [N, K], [[0], [1]], K]
    - [[K, M, 3], [3, N, K], [[2, 0], [0, 2]], 3 * K]
    - [[M, 3, 3], [3, 3, N], [[-1, 1], [0, -2]], 9]
inputs:
  x: X
  y: Y
params:
  dims: =DIMS
terms: SUMMED
invalid:
  - {why: the contracted sizes differ, shapes: {x: [2, 3], y: [4, 2]}, params: {dims: 1}}
