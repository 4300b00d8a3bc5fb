op: abs
family: unary
dtypes: [floats, integers]
exact: true
