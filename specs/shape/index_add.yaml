op: index_add
family: _indexed
dtypes: [all, complex]
signature: x, dim, index, source, alpha=1
exact: false
inputs:
  x: S
  index: {shape: [K], kind: index, below: "span(S, dim)"}
  source: "resized(S, dim, K)"
params:
  dim: {each: [0, 1, 2, -1, -2]}
  alpha: {each: [2, -3, 0], optional: true, when: data_kind != "bool"}
require: len(S) > 0
terms: K + 1
more_values: [negative, opposite, large]
long_values: [counting, same_sign]
invalid:
  - {why: an index is past the end, shapes: {x: [3], source: [1]}, values: {index: [3]}, params: {dim: 0}}
  - {why: the source is longer than the index, shapes: {x: [3], index: [2], source: [3]}, params: {dim: 0}}
