op: slice_scatter
family: _update
dtypes: [all, complex]
signature: x, src, dim=0, start=None, end=None, step=1
inputs:
  x: S
  src: "resized(S, dim, len(range(S[dim])[start:end:step]))"
params:
  dim: {each: [0, 1, -1, -2]}
  start, end: {each: [[1, null], [null, -1], [1, 3], [-3, 100], [3, 1]], optional: true}
  step: {each: [2, 3], optional: true}
require: fits(dim, len(S))
mixed_precision: [[x], [src]]
invalid:
  - {why: the source has another shape, shapes: {x: [4], src: [2]}, params: {dim: 0, start: 1, end: null, step: 1}}
complex_gradients: none
