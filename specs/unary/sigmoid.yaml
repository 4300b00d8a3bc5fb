op: sigmoid
family: unary
dtypes: [all, complex]
cancels: {slope: out}  # y - y * y
