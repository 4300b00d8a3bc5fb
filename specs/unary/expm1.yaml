op: expm1
family: unary
dtypes: all
cancels: {slope: abs(out)}  # out + 1
