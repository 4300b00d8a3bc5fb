op: graph_broadcast_reuse
family: graph
doc: One tensor is broadcast to several shapes, and is also used as it is.
dtypes: [float32, float64, complex]
elementwise: false
sizes:
  X, Y:
    each: [[[4, 4], [4]], [[4, 4], [4, 1]], [[2, 3, 5], [3, 1]], [[3, 1], [1, 5]], [[7], []],
           [[2, 1, 3, 1, 6], [3, 1, 6]]]
    long: [[[1025], [1]]]
    empty: [[[0, 2], [2]]]
inputs:
  x: X
  y: Y
expr: |
  twice = y * 2
  (x + twice) * y + sum(x) * twice, twice * y
