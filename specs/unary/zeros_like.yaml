op: zeros_like
family: unary
dtypes: all
exact: true
backward: false
values: [specials, negative, denormal, huge, nan_last]  # x * 0 is not zero at inf
