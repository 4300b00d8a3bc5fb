op: tan
family: unary
dtypes: all
points: [pi, pi / 2]
