op: tanh
family: unary
dtypes: [all, complex]
cancels: {slope: 2 * out * out}  # 1 - y * y, in which the square doubles the error of y
