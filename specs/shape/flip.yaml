op: flip
family: shape
dtypes: [all, complex]
params:
  dims: {each: [[0], [], [1], [-1], [-3], [0, 1], [2, 0], [-1, 1, 2]]}
require: fits(dims, len(S))
invalid:
  - {why: an axis is repeated, shapes: {x: [2, 3]}, params: {dims: [1, -1]}}
  - {why: an axis is out of range, shapes: {x: [2, 3]}, params: {dims: [2]}}
