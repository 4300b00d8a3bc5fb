family: matmul
extends: _base
sizes:
  M: {each: [1, 3, 4], long: [129], empty: [0], up_to: 16384}
  K: {each: [1, 4, 5, 19], long: [1025, 300, 4097, 65537], empty: [0], up_to: 32768}
  N: {each: [1, 2, 4, 9], long: [257], empty: [0], up_to: 16384}
inputs:
  x: [M, K]
  y: [K, N]
terms: K
more_values: [barely_normal]
skip_values:
  integer_limits: An integer product that overflows is undefined in most kernels.
invalid:
  - {why: the inner sizes differ, shapes: {x: [2, 3], y: [4, 2]}}
starter: |
  # The family gives x[M, K] and y[K, N]. Delete expr if torch has an op of this name.
  expr: tanh(x @ y)
