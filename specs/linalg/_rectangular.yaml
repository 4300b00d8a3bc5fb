family: _rectangular
extends: linalg
sizes:
  M, N:
    each: [[4, 4], [5, 3], [3, 5], [1, 1], [3, 1], [1, 3], [4 if BATCH else 7, 2 if BATCH else 5]]
    also: [[2, 2], [3, 3], [2, 3], [70, 33], [33, 70]]
    long: [[131, 131], [300, 9], [9, 300]]
    empty: [[0, 3], [3, 0]]
    up_to: 72
inputs:
  A: {shape: [BATCH, M, N], matrix: general}
terms: max(M, N)
invalid:
  - {why: the input has one axis, shapes: {A: [3]}}
