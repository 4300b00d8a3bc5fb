op: tanhshrink
family: unary
dtypes: [floats, integers, complex]
cancels: {value: x, slope: 1}  # x - tanh(x), and 1 - (1 - t * t)
