op: rot90
family: _matrices
dtypes: [all, complex]
signature: x, k=1, dims=(0, 1)
params:
  k: {each: [0, 1, 2, 3, -1, 6], optional: true}
  dims: {each: [[1, 0], [-2, -1], [2, 0], [1, -1]], optional: true}
require: fits(dims, len(S))
invalid:
  - {why: the axes are the same, shapes: {x: [2, 3]}, params: {dims: [1, 1]}}
