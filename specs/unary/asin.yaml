op: asin
family: unary
dtypes: [all, complex]
inputs:
  x: {domain: [-1, 1]}
