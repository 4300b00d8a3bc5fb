op: erfc
family: unary
dtypes: all
