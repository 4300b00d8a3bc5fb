op: count_nonzero
family: reduce
dtypes: [all, complex]
backward: false
without: keepdim
signature: x, dim=None
values: [zeros, one_zero, all_zero, negative, tiny, denormal, huge, offset, integer_limits,
         nan_first, nan_last, inf_first, minus_inf_last, minus_zero]
long_values: [ordinary, zeros]
