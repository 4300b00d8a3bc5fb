op: graph_intermediate_output
family: graph
doc: A result gets a cotangent of its own, and another through the results made from it.
expr: |
  first = x * y
  second = first * x
  second, first, second + first
