# Writes into a copy of x.
family: _update
extends: shape
sizes:
  S:
    each: [[1], [7], [4, 4], [3, 5], [5, 1], [2, 3, 4], [2, 1, 3, 2, 4]]
    long: [[1025], [65, 33]]
    empty: [[2, 0, 3]]
    also: [[2, 3, 4, 5]]
    up_to: 12288
