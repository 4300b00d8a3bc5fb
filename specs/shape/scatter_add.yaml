op: scatter_add
family: _indexed
dtypes: [all, complex]
signature: x, dim, index, src
exact: false
inputs:
  x: S
  index: {shape: I, kind: index, below: "span(S, dim)"}
  src: I
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
terms: K + 1
more_values: [negative, opposite, large]
long_values: [counting, same_sign]
invalid:
  - {why: an index is past the end, shapes: {x: [3], src: [1]}, values: {index: [3]}, params: {dim: 0}}
  - {why: the source is shorter than the index, shapes: {x: [3], index: [3], src: [2]}, params: {dim: 0}}
