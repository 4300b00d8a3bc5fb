op: stack
family: shape
dtypes: [all, complex]
signature: tensors, dim=0
promotes: true
sizes:
  COUNT: {each: [1, 2, 3], up_to: 64}
inputs:
  tensors: {shapes: "[S] * COUNT"}
params:
  dim: {each: [0, 1, 2, 3, -1, -2, -3], optional: true}
require: fits(dim, len(S) + 1)
invalid:
  - {why: the shapes differ, shapes: {tensors: [[2, 3], [1, 3]]}, params: {dim: 0}}
  - {why: dim is out of range, shapes: {tensors: [[2, 3], [2, 3]]}, params: {dim: 3}}
