op: movedim
family: shape
dtypes: [all, complex]
params:
  source, destination:
    each: [[0, -1], [0, 0], [-1, 0], [1, 2], [-3, 1], [3, 1], [[0, 1], [-1, 0]], [[2, 0], [0, 1]],
           [[-1, 1, 0], [1, 3, -1]]]
require: fits(source, len(S)) and fits(destination, len(S))
invalid:
  - {why: an axis is repeated, shapes: {x: [2, 3]}, params: {source: [0, 0], destination: [0, 1]}}
  - {why: an axis is out of range, shapes: {x: [2, 3]}, params: {source: 0, destination: 2}}
