op: log1p
family: unary
dtypes: [all, complex]
inputs:
  x: {domain: [-1, inf]}
