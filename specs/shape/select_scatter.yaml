op: select_scatter
family: _update
dtypes: [all, complex]
signature: x, src, dim, index
inputs:
  x: S
  src: "S[:dim] + S[dim:][1:]"
params:
  dim: {each: [0, 1, 2, -1, -2]}
  index: {each: [0, 2, -1, -3]}
require: fits(dim, len(S)) and -S[dim] <= index < S[dim]
mixed_precision: [[x], [src]]
invalid:
  - {why: the index is past the end, shapes: {x: [2, 3], src: [3]}, params: {dim: 0, index: 2}}
  - {why: the source has another shape, shapes: {x: [2, 3], src: [2]}, params: {dim: 0, index: 0}}
complex_gradients: none
