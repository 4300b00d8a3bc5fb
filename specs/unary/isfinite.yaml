op: isfinite
family: unary
dtypes: [all, complex]
backward: false
