op: outer
family: matmul
dtypes: [all, complex]
promotes: true
sizes:
  M: {each: [1, 3, 4], long: [129, 1025], empty: [0], up_to: 16384}
inputs:
  x: [M]
  y: [N]
invalid:
  - {why: an operand is a matrix, shapes: {x: [2, 3], y: [3]}}
