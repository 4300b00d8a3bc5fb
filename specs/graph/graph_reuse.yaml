op: graph_reuse
family: graph
doc: One tensor feeds many ops, and both operands of some.
expr: |
  total = x * x + (y + y)
  for factor in range(2, 14):
    total = total + x * (y + factor)
  total
