op: neg
family: unary
dtypes: [floats, integers, complex]
exact: true
