op: ceil
family: unary
dtypes: [floats, integers]
exact: true
