op: cross
family: matmul
dtypes: [floats, integers, complex]
sizes:
  X, Y:
    each: [[[3], [3]], [[3, 3], [3, 3]], [[5, 3], [5, 3]], [[3, 7], [3, 7]], [[2, 3, 3], [2, 3, 3]],
           [[4, 3], [1, 3]], [[1, 3, 4], [2, 3, 1]]]
    long: [[[1025, 3], [1025, 3]]]
    empty: [[[0, 3], [0, 3]]]
    up_to: 16384
inputs:
  x: X
  y: Y
params:
  dim: {each: [0, 1, -1, -2]}
require: fits(dim, len(X)) and X[dim] == 3
terms: 2
formula: roll(x, -1, dim) * roll(y, 1, dim) - roll(x, 1, dim) * roll(y, -1, dim)
invalid:
  - {why: the axis is not of size 3, shapes: {x: [3, 4], y: [3, 4]}, params: {dim: 1}}
