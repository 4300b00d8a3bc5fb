# A square matrix and right-hand sides, whose batch axes broadcast.
family: _system
extends: linalg
sizes:
  BATCH, OTHER:
    each: [[[], []], [[2], [2]], [[2], []], [[], [2]]]
    also: [[[2, 1], [3]], [[3], [2, 1]], [[1], [2]]]
    empty: [[[0], [0]]]
    up_to: 128
  K: {each: [1, 4], long: [257], empty: [0], up_to: 128}
require: N != 7 or not OTHER  # as in the family linalg
more_values: [huge, tiny, offset]  # for B, since a matrix of full rank takes none
