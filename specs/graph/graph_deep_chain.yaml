op: graph_deep_chain
family: graph
doc: 1,500 ops in a row, which overflow the stack of a recursive walk.
dtypes: [float32]
second_order: false
sizes:
  S: [[19]]
inputs:
  x: S
values: [specials]
long_values: []
expr: |
  for step in range(750):
    x = x * -2 * 0.5
  x * 3
