op: log
family: unary
dtypes: [all, complex]
inputs:
  x: {domain: [0, inf]}
