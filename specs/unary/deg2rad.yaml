op: deg2rad
family: unary
dtypes: all
