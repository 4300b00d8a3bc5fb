op: householder_product
family: _rectangular
sizes:
  FEWER: [0, 1]  # reflections than columns
inputs:
  # Entries of this size keep each reflection near unit norm.
  A: {shape: [BATCH, M, N], matrix: general, scale: 0.5}
  tau: {shape: [BATCH, "max(N - FEWER, 0)"], domain: [1.1, 1.6]}
require: N <= M <= 72
skip_values:
  huge_norm: The product of such reflections overflows.
terms: M
invalid:
  - {why: the matrix is wide, shapes: {A: [2, 3], tau: [2]}}
  - {why: there are more reflections than columns, shapes: {A: [3, 2], tau: [3]}}
