# What every family starts from.
family: _base
dtypes: floats
values: [singular, one_zero, zeros, all_zero, constant, ties, equal, negative, opposite, both_signs,
         small, tiny, wide, overflow, large, huge, offset, levels, integer_limits,
         nan_first, nan_last, inf_first, inf_last, minus_inf_first, minus_inf_last, minus_zero]
long_values: [counting, same_sign, large_total]
