op: frac
family: unary
exact: true
variants:
  - {name: "an infinity has no fraction, as in C's modf", expr: "frac(where(isinf(x), 0, x))"}
