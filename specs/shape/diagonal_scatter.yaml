op: diagonal_scatter
family: _matrices
dtypes: [all, complex]
signature: x, src, offset=0, dim1=0, dim2=1
sizes:
  FIRST: min(dim1 % len(S), dim2 % len(S))
  SECOND: max(dim1 % len(S), dim2 % len(S))
  LENGTH: max(min(S[dim1] + min(offset, 0), S[dim2] - max(offset, 0)), 0)
inputs:
  x: S
  src: "[*S[:FIRST], *S[FIRST + 1:SECOND], *S[SECOND + 1:], LENGTH]"
params:
  offset: {each: [1, -1, 2, -7], optional: true}
  dim1, dim2: {each: [[1, 0], [-2, -1], [0, 2]], optional: true}
require: fits([dim1, dim2], len(S))
mixed_precision: [[x], [src]]
invalid:
  - {why: the source has another shape, shapes: {x: [3, 3], src: [2]}, omit: [offset, dim1, dim2]}
