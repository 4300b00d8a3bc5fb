family: _matrices
extends: shape
sizes:
  S:
    each: [[1, 1], [4, 4], [3, 5], [5, 3], [1, 6], [2, 3, 4], [3, 3, 3], [2, 1, 3, 2, 4]]
    long: [[65, 33], [129, 257]]
    empty: [[0, 3], [2, 3, 0]]
