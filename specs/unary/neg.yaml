op: neg
family: unary
dtypes: [floats, integers]
exact: true
