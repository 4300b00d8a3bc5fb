op: erf
family: unary
dtypes: all
