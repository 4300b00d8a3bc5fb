op: sigmoid
family: unary
dtypes: all
cancels: {slope: out}  # y - y * y
