op: unflatten
family: _axis
dtypes: [all, complex]
params:
  sizes: {each: [[1, -1], "=[S[dim]]", [-1, 1, 1], [2, -1], [-1, 2], [-1, 3]]}
require: sizes == (S[dim],) or S[dim] % prod(sizes) == 0
invalid:
  - {why: the sizes do not make up the axis, shapes: {x: [2, 6]}, params: {dim: 1, sizes: [2, 2]}}
