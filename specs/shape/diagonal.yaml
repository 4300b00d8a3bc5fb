op: diagonal
family: _matrices
dtypes: [all, complex]
signature: x, offset=0, dim1=0, dim2=1
params:
  offset: {each: [0, 1, -1, 2, -7], optional: true}
  dim1, dim2: {each: [[1, 0], [-2, -1], [0, 2], [-1, 1]], optional: true}
require: fits([dim1, dim2], len(S))
invalid:
  - {why: the axes are the same, shapes: {x: [3, 3]}, params: {dim1: 1, dim2: -1}}
