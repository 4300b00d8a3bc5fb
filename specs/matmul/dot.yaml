op: dot
family: matmul
dtypes: [floats, integers, complex]
inputs:
  x: [K]
  y: [K]
terms: K
invalid:
  - {why: the lengths differ, shapes: {x: [3], y: [4]}}
