op: logical_not
family: unary
dtypes: [all, complex]
backward: false
