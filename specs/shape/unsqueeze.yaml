op: unsqueeze
family: shape
dtypes: [all, complex]
params:
  dim: {each: [0, 1, 2, 3, -1, -2, -3]}
require: fits(dim, len(S) + 1)
invalid:
  - {why: dim is out of range, shapes: {x: [2, 3]}, params: {dim: 3}}
