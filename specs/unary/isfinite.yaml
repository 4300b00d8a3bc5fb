op: isfinite
family: unary
dtypes: all
backward: false
