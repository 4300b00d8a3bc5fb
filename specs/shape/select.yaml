op: select
family: _axis
dtypes: [all, complex]
params:
  index: {each: [0, 1, 2, -1, -3]}
require: -S[dim] <= index < S[dim]
invalid:
  - {why: the index is past the end, shapes: {x: [2, 3]}, params: {dim: 0, index: 2}}
