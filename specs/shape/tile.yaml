op: tile
family: shape
dtypes: [all, complex]
inputs:
  x: {terms: prod(dims)}
params:
  dims: {each: [[2, 1], [1], [3], [2, 3], [2, 1, 2], [2, 0]]}
require: prod(S) < 5000 or prod(dims) == 2
invalid:
  - {why: a count is negative, shapes: {x: [2, 3]}, params: {dims: [-1, 2]}}
