op: rad2deg
family: unary
dtypes: all
