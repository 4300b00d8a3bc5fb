op: rsqrt
family: unary
dtypes: all
inputs:
  x: {domain: [0, inf]}
