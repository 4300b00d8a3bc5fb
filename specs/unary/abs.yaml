op: abs
family: unary
dtypes: [floats, integers, complex]
exact: true
