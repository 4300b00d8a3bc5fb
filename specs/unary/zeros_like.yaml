op: zeros_like
family: unary
dtypes: [all, complex]
exact: true
backward: false
values: [specials, negative, denormal, huge, nan_last]  # x * 0 is not zero at inf
