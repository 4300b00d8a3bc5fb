op: asinh
family: unary
dtypes: all
