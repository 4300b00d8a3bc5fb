op: graph_broadcast_reuse
family: graph
doc: One tensor is broadcast to several shapes, and is also used as it is.
elementwise: false
sizes:
  X, Y: [[[4, 4], [4]], [[4, 4], [4, 1]], [[2, 3, 5], [3, 1]], [[3, 1], [1, 5]], [[7], []]]
inputs:
  x: X
  y: Y
expr: |
  twice = y * 2
  (x + twice) * y + sum(x) * twice, twice * y
