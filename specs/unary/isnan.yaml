op: isnan
family: unary
dtypes: [all, complex]
backward: false
