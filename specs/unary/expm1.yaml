op: expm1
family: unary
dtypes: [all, complex]
cancels: {slope: abs(out)}  # out + 1
