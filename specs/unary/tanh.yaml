op: tanh
family: unary
dtypes: all
cancels: {slope: out * out}  # 1 - y * y
