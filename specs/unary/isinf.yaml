op: isinf
family: unary
dtypes: [all, complex]
backward: false
