op: relu
family: unary
dtypes: [floats, integers]
exact: true
