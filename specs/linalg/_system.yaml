# A square matrix and right-hand sides, whose batch axes broadcast.
family: _system
extends: linalg
sizes:
  BATCH, OTHER:
    each: [[[], []], [[2], [2]], [[2], []], [[], [2]]]
    also: [[[2, 1], [3]], [[3], [2, 1]], [[1], [2]], [[33], [33]]]
    empty: [[[0], [0]]]
  N: {each: [1, 2, 3, 4, 2 if BATCH or OTHER else 7], also: [5], long: [131], empty: [0], up_to: 72}
  K: {each: [1, 4], long: [257], empty: [0], up_to: 72}
more_values: [large, tiny]  # for B, since a matrix of full rank takes neither
