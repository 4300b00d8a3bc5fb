op: all
family: reduce
dtypes: all
backward: false
signature: x, dim=None, keepdim=False
values: [zeros, one_zero, all_zero, negative, tiny, denormal, integer_limits, nan_first, minus_zero]
long_values: [ordinary, one_zero]
