op: graph_residual
family: graph
doc: Each block's input also goes round it.
expr: |
  for block in range(3):
    x = x + tanh(x * y)
  x
