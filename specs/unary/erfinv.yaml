op: erfinv
family: unary
dtypes: all
inputs:
  x: {domain: [-1, 1]}
