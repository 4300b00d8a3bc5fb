op: graph_detached_branch
family: graph
doc: No gradient crosses detach, and the tensor that was detached keeps its own.
expr: |
  top = x * y
  detach(top) * x + top * detach(y)
