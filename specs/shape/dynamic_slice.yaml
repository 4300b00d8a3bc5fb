op: dynamic_slice
family: shape
doc: A slice whose start is a tensor.
dtypes: [all, complex]
inputs:
  x: S
  start: {shape: [], kind: index, below: "S[dim] - length + 1"}
params:
  dim: {each: [0, 1, 2, -1, -2]}
  length: {each: [2, 1, 3]}
require: len(S) > 0 and fits(dim, len(S)) and length <= S[dim]
expr: narrow(x, dim, start, length)
