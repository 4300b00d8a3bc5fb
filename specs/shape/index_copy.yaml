op: index_copy
family: _update
dtypes: [all, complex]
signature: x, dim, index, source
sizes:
  K: {each: [1, 3, "span(S, dim)"], empty: [0]}
inputs:
  x: S
  # Which of several writes to one place stays is not defined.
  index: {shape: [K], kind: index, below: "span(S, dim)", distinct_along: 0}
  source: "resized(S, dim, K)"
params:
  dim: {each: [0, 1, 2, -1, -2]}
require: fits(dim, len(S)) and K <= span(S, dim)
invalid:
  - {why: an index is past the end, shapes: {x: [3], source: [1]}, values: {index: [3]}, params: {dim: 0}}
  - {why: the source is longer than the index, shapes: {x: [3], index: [2], source: [3]}, params: {dim: 0}}
