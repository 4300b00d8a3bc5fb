op: index_fill
family: _update
dtypes: [all, complex]
signature: x, dim, index, value
sizes:
  K: {each: [1, 3, 6], long: [300], empty: [0], up_to: 2048}
inputs:
  x: S
  index: {shape: [K], kind: index, below: "span(S, dim)", negative: true}
params:
  dim: {each: [0, 1, 2, -1, -2]}
  value: {each: [0, 1, "=-1.5 if data_kind == 'float' else 1", "=-inf if data_kind == 'float' else 0"]}
require: fits(dim, len(S)) and (span(S, dim) > 0 or K == 0)
invalid:
  - {why: an index is past the end, shapes: {x: [3]}, values: {index: [3]}, params: {dim: 0}}
  - {why: the index is a matrix, shapes: {x: [2, 3], index: [2, 2]}, params: {dim: 0}}
