op: repeat_interleave
family: shape
dtypes: [all, complex]
signature: x, repeats, dim=None
inputs:
  x: {terms: repeats}
params:
  repeats: {each: [2, 1, 3, 0]}
  dim: {each: [0, 1, 2, -1, -2], optional: true}
require: dim is None or len(S) > 0 and fits(dim, len(S))
invalid:
  - {why: the count is negative, shapes: {x: [2, 3]}, params: {repeats: -1, dim: 0}}
