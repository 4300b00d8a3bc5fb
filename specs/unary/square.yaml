op: square
family: unary
dtypes: [all, complex]
