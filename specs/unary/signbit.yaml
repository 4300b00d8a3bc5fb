op: signbit
family: unary
dtypes: all
backward: false
