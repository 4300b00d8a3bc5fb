op: sqrt
family: unary
dtypes: [all, complex]
inputs:
  x: {domain: [0, inf]}
variants:
  # Only for a real x: on the cut, -0 chooses the side.
  - {name: the slope at -0 is that at 0, expr: "sqrt(x if is_complex(x) else x + 0.0)"}
