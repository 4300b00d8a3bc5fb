op: graph_diamond
family: graph
doc: An intermediate feeds two branches that meet again.
dtypes: [float32, float64, complex]
expr: |
  top = x * y
  (top + x) * (top * 3 - y)
