op: log1p
family: unary
dtypes: all
inputs:
  x: {domain: [-1, inf]}
