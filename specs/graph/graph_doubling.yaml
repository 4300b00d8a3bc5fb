op: graph_doubling
family: graph
doc: Diamonds in a row. A walk that visits a node once for each path takes 2 ** 12 times as long.
expr: |
  for level in range(12):
    x = x * 0.25 + x * 0.75
  x * y
