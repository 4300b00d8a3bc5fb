family: _rectangular
extends: linalg
sizes:
  M, N:
    each: [[4, 4], [5, 3], [3, 5], [1, 1], [3, 1], [1, 3], [7, 5]]
    also: [[2, 2], [3, 3], [2, 3], [70, 33], [33, 70]]
    long: [[131, 131], [300, 9], [9, 300]]
    empty: [[0, 3], [3, 0]]
    up_to: 128
inputs:
  A: {shape: [BATCH, M, N], matrix: general}
require: M != 7 or not BATCH  # as in the family linalg
terms: max(M, N)
invalid:
  - {why: the input has one axis, shapes: {A: [3]}}
