op: scatter
family: _indexed
dtypes: [all, complex]
signature: x, dim, index, src, value
inputs:
  x: S
  # Which of several writes to one place stays is not defined.
  index: {shape: I, kind: index, below: "span(S, dim)", distinct_along: dim}
  src: {shape: I, when: value is None}
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
  value: {each: [0, 3], optional: true}
require: K <= span(S, dim)
invalid:
  - {why: an index is past the end, shapes: {x: [3]}, values: {index: [3]}, params: {dim: 0}, sizes: {I: [1]}}
