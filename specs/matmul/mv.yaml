op: mv
family: matmul
dtypes: [floats, integers, complex]
inputs:
  x: [M, K]
  y: [K]
terms: K
invalid:
  - {why: the inner sizes differ, shapes: {x: [2, 3], y: [2]}}
