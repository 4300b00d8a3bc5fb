op: cos
family: unary
dtypes: [all, complex]
points: [pi, pi / 2]
