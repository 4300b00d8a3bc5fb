op: log10
family: unary
dtypes: all
inputs:
  x: {domain: [0, inf]}
