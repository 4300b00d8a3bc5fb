op: narrow
family: _axis
dtypes: [all, complex]
params:
  start: {each: [1, 0, 2, -1, -3]}
  length: {each: ["=S[dim] - 1", 0, 1, 2]}
require: -S[dim] <= start and 0 <= length <= (-start if start < 0 else S[dim] - start)
invalid:
  - {why: the slice runs past the end, shapes: {x: [5]}, params: {dim: 0, start: 3, length: 3}}
  - {why: the length is negative, shapes: {x: [5]}, params: {dim: 0, start: 3, length: -1}}
