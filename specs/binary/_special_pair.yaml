# As `_special`, for two operands.
family: _special_pair
extends: binary
light: true
sizes:
  X, Y:
    each: [[[11, 13], [11, 13]], [[], []], [[19], [19]], [[4, 4], [4]], [[3, 1], [1, 5]], [[], [3, 5]], [[2, 3, 4], []]]
    long: [[[1025], [1025]]]
    empty: [[[3, 0], [3, 1]]]
    also: [[[2, 1, 3, 1, 2], [2, 3, 1, 2, 2]]]
    up_to: 512
