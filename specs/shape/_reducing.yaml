# Reduces the elements of a source into x, at indices that repeat.
family: _reducing
extends: _update
exact: false
sizes:
  S:
    each: [[1], [7], [4, 4], [3, 5], [2, 3, 4], [2, 1, 3, 2, 2]]
    long: [[65, 33]]
    empty: [[2, 0, 3]]
    up_to: 1024
  K: {each: [1, 3, 6], long: [300], empty: [0], up_to: 2048}
require:
  - fits(dim, len(S)) and (span(S, dim) > 0 or K == 0)
  - reduce != "prod" or K <= 8  # a longer product underflows
  - reduce != "mean" or data_kind == "float" or (data_kind != "bool" and K <= 8)  # or it overflows
values: [one_zero, zeros, all_zero, ties, equal, negative, large, huge, barely_normal,
         integer_limits, nan_first, nan_last, inf_last, minus_inf_first, minus_zero]
skip_values:
  integer_limits: A product or a mean of them overflows.
long_values: [counting, same_sign]
