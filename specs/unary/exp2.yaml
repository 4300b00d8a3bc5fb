op: exp2
family: unary
dtypes: [all, complex]
