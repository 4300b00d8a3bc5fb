op: bmm
family: matmul
dtypes: [floats, integers, complex]
sizes:
  B: {each: [1, 2, 4], empty: [0], up_to: 512}
inputs:
  x: [B, M, K]
  y: [B, K, N]
terms: K
invalid:
  - {why: the inner sizes differ, shapes: {x: [2, 2, 3], y: [2, 4, 2]}}
  - {why: the batch sizes differ, shapes: {x: [2, 2, 3], y: [3, 3, 2]}}
