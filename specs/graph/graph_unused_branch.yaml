op: graph_unused_branch
family: graph
doc: A branch that reaches no output adds nothing, though its slope is not finite.
expr: |
  top = x * x
  _unused = top * y / (y - y)
  top * 3 + x
