op: acosh
family: unary
dtypes: all
inputs:
  x: {domain: [1, inf]}
