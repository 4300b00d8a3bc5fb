op: frac
family: unary
exact: true
