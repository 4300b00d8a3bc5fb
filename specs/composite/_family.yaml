family: composite
extends: _along
starter: |
  # The family gives x and dim. Delete expr if torch has an op of this name.
  expr: |
    weights = softmax(x, dim=dim)
    sum(weights * x, dim=dim)
