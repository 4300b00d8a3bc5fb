op: graph_reuse
family: graph
doc: One tensor feeds many ops, and both operands of some.
dtypes: [float32, float64, complex]
expr: |
  total = x * x + (y + y)
  for factor in range(2, 14):
    total = total + x * (y + factor)
  total
