op: softsign
family: unary
dtypes: [floats, integers]
cancels: {slope: 1 / (1 + abs(x))}  # the quotient rule
