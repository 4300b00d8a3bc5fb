op: take_along_dim
family: _indexed
dtypes: [all, complex]
signature: x, indices, dim=None
sizes:
  I: "[K] if dim is None else resized([1 if LESS else n for n in S], dim, K)"
inputs:
  x: {shape: S, terms: K}
  indices: {shape: I, kind: index, below: "span(S, dim)"}
params:
  dim: {each: [0, 1, 2, -1, -2], optional: true}
require: len(S) > 0
# Without dim, torch refuses an input that is not contiguous.
truth: take_along_dim(flatten(x) if dim is None else x, indices, dim)
invalid:
  - {why: the ranks differ, shapes: {x: [2, 3], indices: [2]}, params: {dim: 0}}
