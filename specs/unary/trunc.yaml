op: trunc
family: unary
dtypes: [floats, integers]
exact: true
