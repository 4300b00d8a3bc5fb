# Results are positions, counts or flags, so there is no gradient.
family: _search
extends: shape
dtypes: [floats, uint8, int32, int64]
backward: false
sizes:
  S: {each: [[], [1], [19], [4, 4], [9, 11], [2, 3, 5]], long: [[1025]], empty: [[0], [2, 0]], also: [[2, 3, 4, 5], [2, 3, 1, 2, 3]], up_to: 8192}
  K: {each: [1, 2, 8, 27], long: [1025], empty: [0], up_to: 4096}
values: [singular, zeros, all_zero, constant, ties, negative, tiny, extreme, integer_limits,
         nan_first, nan_last, inf_first, minus_inf_last, minus_zero]
