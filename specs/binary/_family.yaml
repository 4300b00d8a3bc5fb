family: binary
extends: _elementwise
sizes:
  X, Y:
    each:
      - [[11, 13], [11, 13]]
      - [[], []]
      - [[1], [1]]
      - [[19], [19]]
      - [[4, 4], [4]]
      - [[4, 4], [4, 1]]
      - [[5], [2, 3, 5]]
      - [[3, 1], [1, 5]]
      - [[2, 1, 5], [3, 1]]
      - [[], [3, 5]]
      - [[2, 3, 4], []]
      - [[1, 1], [7]]
      - [[2, 1, 3, 1, 2], [2, 3, 1, 2, 2]]
    long: [[[1025], [1025]], [[4097, 2], [2]], [[65537], [1]], [[37, 63, 107], [37, 63, 107]]]
    empty: [[[0], [0]], [[3, 0], [3, 1]]]
inputs:
  x: X
  y: Y
invalid:
  - {why: the shapes do not broadcast, shapes: {x: [2, 3], y: [3, 2]}}
starter: |
  # The family gives x and y. Delete expr if torch has an op of this name.
  expr: x * sigmoid(y)
