op: reciprocal
family: unary
dtypes: [all, complex]
