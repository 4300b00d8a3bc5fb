op: floor
family: unary
dtypes: [floats, integers]
exact: true
