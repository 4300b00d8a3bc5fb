op: atan
family: unary
dtypes: [all, complex]
