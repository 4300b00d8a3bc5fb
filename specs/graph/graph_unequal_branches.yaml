op: graph_unequal_branches
family: graph
doc: A node must wait for its longer branch, whichever operand that is.
expr: |
  top = x * y
  far = tanh((top * 0.5 + y) * 0.5 - x)
  top * far + (far * 2 + top)
