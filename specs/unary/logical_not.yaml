op: logical_not
family: unary
dtypes: all
backward: false
