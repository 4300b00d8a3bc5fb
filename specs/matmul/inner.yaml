op: inner
family: matmul
dtypes: [floats, integers, complex]
sizes:
  X, Y: [[[K], [K]], [[M, K], [K]], [[M, K], [N, K]], [[2, M, K], [N, K]], [[K], [2, N, K]], [[], [M, N]]]
inputs:
  x: X
  y: Y
terms: K
invalid:
  - {why: the last sizes differ, shapes: {x: [2, 3], y: [3, 2]}}
