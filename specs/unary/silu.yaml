op: silu
family: unary
cancels: {slope: sigmoid(x) * (1 + abs(x))}  # s + x * (s - s * s)
