op: gather
family: _indexed
dtypes: [all, complex]
signature: x, dim, index
inputs:
  x: {shape: S, terms: K}
  index: {shape: I, kind: index, below: "span(S, dim)"}
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
invalid:
  - {why: an index is past the end, shapes: {x: [3]}, values: {index: [3]}, params: {dim: 0}}
  - {why: the ranks differ, shapes: {x: [2, 3], index: [2]}, params: {dim: 0}}
  - {why: the index is wider than the input, shapes: {x: [2, 3], index: [2, 4]}, params: {dim: 0}}
