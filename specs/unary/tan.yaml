op: tan
family: unary
dtypes: [all, complex]
points: [pi, pi / 2]
cancels: {slope: "2 * out * out if is_complex(x) else 0"}  # 1 + y * y, where y nears i or -i
