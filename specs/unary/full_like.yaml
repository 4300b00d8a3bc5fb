op: full_like
family: unary
dtypes: [all, complex]
exact: true
backward: false
signature: x, fill_value
params:
  fill_value: {each: [0, 3, '=-inf if data_kind == "float" else 1', '=-2.5 if data_kind == "float" else 7']}
values: [specials, negative, denormal, huge, nan_last]
cases:
  - {dtype: complex64, params: {fill_value: 2-3j}}
