# Shapes of graph, built from the plainest ops: these test the backward walk, not the kernels.
family: graph
extends: _base
dtypes: [float32, float64]
elementwise: true
sizes:
  S: [[], [7], [4, 4], [2, 3, 5]]
inputs:
  x: S
  y: S
values: [singular, equal, opposite]
long_values: []
starter: |
  # The family gives x and y, of one shape.
  expr: |
    shared = x * y
    shared * x + shared
