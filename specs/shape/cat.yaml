op: cat
family: shape
dtypes: [all, complex]
signature: tensors, dim=0
promotes: true
sizes:
  PARTS: [[2], [3, 3], [1, 4], [2, 0, 3], [0, 2], [3, 1, 2, 1]]
inputs:
  tensors: {shapes: "[resized(S, dim, n) for n in PARTS]"}
params:
  dim: {each: [0, 1, 2, -1, -2, -3], optional: true}
require: len(S) > 0 and fits(dim, len(S))
cases:
  - {shapes: {tensors: [[0], [2, 3], [2, 1]]}, params: {dim: 1}, sizes: {S: [2, 3]}}
  - {shapes: {tensors: [[1025], [4097]]}, params: {dim: 0}, sizes: {S: [1]}}
invalid:
  - {why: another axis differs, shapes: {tensors: [[2, 3], [2, 4]]}, params: {dim: 0}}
  - {why: the ranks differ, shapes: {tensors: [[2, 3], [3]]}, params: {dim: 0}}
  - {why: the parts are 0-d, shapes: {tensors: [[], []]}, params: {dim: 0}}
  - {why: dim is out of range, shapes: {tensors: [[2, 3], [2, 3]]}, params: {dim: 2}}
