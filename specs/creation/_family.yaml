# Ops with no tensor input. Each is given the case's dtype as `dtype`.
family: creation
extends: _base
elementwise: true
backward: false
terms: 1
values: []
long_values: []
starter: |
  # The op is given the case's dtype. Delete expr if torch has an op of this name.
  signature: n, /, dtype=None
  params:
    n: {each: [1, 5, 0, 300]}
  expr: sin(linspace(0, pi, n, dtype=dtype))
