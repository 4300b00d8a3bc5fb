# As `reduce`, for ops that sort: one axis, and shorter ladders.
family: _ranked
extends: reduce
light: true
sizes:
  S:
    each: [[], [1], [19], [4, 4], [3, 22], [6, 1], [2, 3, 5]]
    long: [[1025], [300, 3]]
    empty: [[0, 3]]
    also: [[2, 3, 4, 5], [2, 3, 1, 2, 3]]
    up_to: 512
params:
  dim: {each: [0, 1, -1, -3]}
require: span(S, dim) > 0
long_values: [ordinary]
values: [singular, zeros, constant, ties, negative, tiny, huge, offset, integer_limits, nan_first,
         nan_last, inf_first, minus_inf_last, minus_zero]
