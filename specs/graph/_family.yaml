# Shapes of graph, built from the plainest ops: these test the backward walk, not the kernels.
family: graph
extends: _base
dtypes: [float32, float64]
elementwise: true
promotes: true
light: true
sizes:
  S: {each: [[], [7], [4, 4], [2, 3, 5], [2, 1, 3, 1, 2]], long: [[1025]], empty: [[0, 2]], also: [[2, 3, 4, 5], [2, 3, 2, 2, 3, 2]]}
inputs:
  x: S
  y: S
values: [singular, halves, constant, ties, equal, negative, opposite, tiny, barely_normal, denormal,
         overflow, huge, offset, specials, nan_first, nan_last]
long_values: [ordinary]
starter: |
  # The family gives x and y, of one shape.
  expr: |
    shared = x * y
    shared * x + shared
