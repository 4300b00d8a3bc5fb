# Each distance is a sum over one pair of rows, so it is judged by itself.
family: _distance
extends: _base
dtypes: [float32, float64]
second_order: false  # torch has none
sizes:
  P: {each: [1, 4], also: [26], long: [131], empty: [0], up_to: 72}
  M: {each: [1, 3, 5], long: [1025], empty: [0], up_to: 512}
values: [zeros, all_zero, ties, equal, close, small, tiny, large, huge, offset, nan_first, inf_last,
         one_zero, nan_last, minus_inf_first, minus_zero]
long_values: [ordinary]
