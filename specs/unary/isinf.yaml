op: isinf
family: unary
dtypes: all
backward: false
