family: _elementwise
extends: _base
elementwise: true
values: [singular, beside_points, halves, all_zero, ties, equal, negative, opposite, both_signs,
         small, tiny, minute, barely_normal, denormal, wide, overflow, large, huge, extreme,
         integer_limits, specials, nan_first, nan_last, inf_first, minus_inf_first, minus_zero]
long_values: [ordinary]
