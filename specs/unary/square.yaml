op: square
family: unary
dtypes: all
