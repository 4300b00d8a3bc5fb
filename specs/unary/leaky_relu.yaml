op: leaky_relu
family: unary
signature: x, negative_slope=0.01
params:
  negative_slope: {each: [0.01, 0.2, 0.0, 2.0, -0.5]}
variants:
  - name: a slope of zero gives relu, even at -inf
    expr: leaky_relu(x, negative_slope) if negative_slope else relu(x)
