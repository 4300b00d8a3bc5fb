op: exp
family: unary
dtypes: [all, complex]
