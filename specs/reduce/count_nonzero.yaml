op: count_nonzero
family: reduce
dtypes: all
backward: false
without: keepdim
signature: x, dim=None
values: [zeros, one_zero, all_zero, negative, tiny, denormal, integer_limits, nan_first, minus_zero]
long_values: [ordinary, zeros]
