op: isnan
family: unary
dtypes: all
backward: false
