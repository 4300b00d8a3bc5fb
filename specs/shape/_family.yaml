family: shape
extends: _base
dtypes: all
exact: true
sizes:
  S:
    each: [[], [1], [7], [4, 4], [3, 5], [5, 1], [2, 3, 4], [3, 3, 3], [2, 1, 3, 2, 4]]
    long: [[1025], [65, 33]]
    empty: [[0], [2, 0, 3]]
    also: [[2, 3, 4, 5], [2, 3, 2, 2, 3, 2]]
    up_to: 16384
inputs:
  x: S
terms: 1
values: [singular, negative, denormal, extreme, integer_limits, specials, nan_first, nan_last,
         minus_inf_last]
long_values: [ordinary]
starter: |
  # The family gives x, and compares results exactly. Delete expr if torch has an op of this name.
  expr: reshape(x, [-1])[::2]
