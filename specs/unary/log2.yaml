op: log2
family: unary
dtypes: all
inputs:
  x: {domain: [0, inf]}
