family: unary
extends: _elementwise
sizes:
  S:
    each: [[], [1], [7], [67], [4, 4], [5, 13], [2, 3, 11], [2, 1, 3, 2, 3]]
    long: [[1025], [4097], [65537]]
    empty: [[0], [3, 0, 2]]
    also: [[2, 3, 4, 5], [2, 3, 2, 2, 3, 2]]
    up_to: 16384
inputs:
  x: S
starter: |
  # The family gives x. Delete expr if torch has an op of this name.
  expr: x * sigmoid(x)
