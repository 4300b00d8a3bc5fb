op: transpose
family: shape
dtypes: [all, complex]
params:
  dim0: {each: [0, 1, 2, -1, -2]}
  dim1: {each: [1, 0, 3, -1, -3]}
require: fits(dim0, len(S)) and fits(dim1, len(S))
invalid:
  - {why: an axis is out of range, shapes: {x: [2, 3]}, params: {dim0: 0, dim1: 2}}
