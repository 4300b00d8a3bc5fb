# M variables, each observed K times.
family: _covariance
extends: matmul
light: true
sizes:
  M: {each: [[3], [], [1], [4]], up_to: 64}
  K: {each: [3, 5, 19], long: [1025], up_to: 512}
skip_values:
  barely_normal: The products underflow.
require: K > 2  # fewer observations leave no degree of freedom, or a correlation of 1 or -1
long_values: [ordinary]
values: [singular, one_zero, all_zero, constant, negative, small, large, offset, nan_first,
         inf_last, nan_last, minus_inf_first, minus_zero]
