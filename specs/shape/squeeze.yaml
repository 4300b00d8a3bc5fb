op: squeeze
family: shape
dtypes: [all, complex]
sizes:
  S:
    each: [[], [1], [7], [1, 1], [5, 1], [1, 4, 1], [4, 1, 5], [2, 1, 3, 1, 4]]
    long: [[1, 1025]]
    empty: [[1, 0, 1]]
    also: [[1, 3, 1, 5], [2, 1, 3, 1, 1, 2]]
    up_to: 4096
params:
  dim: {each: [0, 1, 2, -1, -2, [0, 2], [-2, 1], []], optional: true}
require: fits(dim, len(S))
invalid:
  - {why: dim is out of range, shapes: {x: [2, 1]}, params: {dim: 2}}
