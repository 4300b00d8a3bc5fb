op: sqrt
family: unary
dtypes: [all, complex]
inputs:
  x: {domain: [0, inf]}
variants:
  - {name: the slope at -0 is that at 0, expr: sqrt(x + 0.0)}
