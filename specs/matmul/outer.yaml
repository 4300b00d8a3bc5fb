op: outer
family: matmul
dtypes: all
promotes: true
inputs:
  x: [M]
  y: [N]
invalid:
  - {why: an operand is a matrix, shapes: {x: [2, 3], y: [3]}}
