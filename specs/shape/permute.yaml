op: permute
family: shape
dtypes: [all, complex]
params:
  dims:
    each: ["=[*range(1, len(S)), 0]", "=range(len(S))", "=range(len(S))[::-1]",
           "=range(-1, len(S) - 1)", [0, 2, 1], [-2, -1, -3], [3, 0, -1, 1, 2]]
require: len(dims) == len(S)
invalid:
  - {why: an axis is repeated, shapes: {x: [3, 3]}, params: {dims: [0, -2]}}
  - {why: an axis is missing, shapes: {x: [2, 3, 1]}, params: {dims: [1, 0]}}
