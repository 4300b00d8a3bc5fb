op: any
family: reduce
dtypes: [all, complex]
backward: false
signature: x, dim=None, keepdim=False
values: [zeros, one_zero, all_zero, negative, tiny, denormal, huge, offset, integer_limits,
         nan_first, nan_last, inf_first, minus_inf_last, minus_zero]
long_values: [ordinary]
cases:
  - {params: {dim: 1, keepdim: false}, values: {x: [[0, 0, 0], [0, 0, 2], [1, -1, 0], [0.5, 0, 0], [.nan, 0, 0], [-0.0, 0, 0]]}}
