op: matmul
family: matmul
dtypes: [floats, integers, complex]
sizes:
  X, Y:
    each:
      - [[M, K], [K, N]]
      - [[K], [K]]
      - [[K], [K, N]]
      - [[M, K], [K]]
      - [[2, M, K], [2, K, N]]
      - [[3, M, K], [K, N]]
      - [[M, K], [2, K, N]]
      - [[K], [3, K, N]]
      - [[2, M, K], [K]]
      - [[2, 1, M, K], [3, K, N]]
      - [[1, M, K], [2, 2, K, N]]
      - [[2, 1, 2, M, K], [2, 1, K, N]]
    also:
      - [[3, M, K], [2, 1, K, N]]
      - [[1, M, K], [3, K, N]]
      - [[3, M, K], [1, K, N]]
      - [[2, 3, M, K], [2, 3, K, N]]
      - [[2, 3, M, K], [2, 1, K, N]]
      - [[2, 1, M, K], [2, 3, K, N]]
      - [[2, 3, M, K], [1, 3, K, N]]
      - [[1, 3, M, K], [2, 1, K, N]]
      - [[2, 3, M, K], [3, K, N]]
      - [[2, 3, M, K], [K, N]]
      - [[M, K], [2, 3, K, N]]
      - [[K], [2, 3, K, N]]
      - [[2, 3, M, K], [K]]
      - [[2, 1, 2, 3, M, K], [2, 2, 1, 3, K, N]]
    up_to: 128
inputs:
  x: X
  y: Y
terms: x.shape[-1]
invalid:
  - {why: the inner sizes differ, shapes: {x: [2, 3], y: [4, 2]}}
  - {why: the batch axes do not broadcast, shapes: {x: [2, 2, 3], y: [3, 3, 2]}}
  - {why: an operand is 0-d, shapes: {x: [], y: [3]}}
