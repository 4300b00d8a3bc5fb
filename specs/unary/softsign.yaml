op: softsign
family: unary
dtypes: [floats, integers, complex]
cancels: {slope: 1 / (1 + abs(x))}  # the quotient rule
