op: mish
family: unary
cancels: {slope: abs(x) * sigmoid(x)}  # x * s * (1 - t * t)
