op: index_select
family: _indexed
dtypes: [all, complex]
signature: x, dim, index
inputs:
  x: {shape: S, terms: K}
  index: {shape: [K], kind: index, below: "span(S, dim)"}
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
require: len(S) > 0 or K == 1
invalid:
  - {why: an index is past the end, shapes: {x: [3]}, values: {index: [3]}, params: {dim: 0}}
  - {why: the index is a matrix, shapes: {x: [2, 3], index: [2, 2]}, params: {dim: 0}}
