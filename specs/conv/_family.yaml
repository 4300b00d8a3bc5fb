family: conv
extends: _base
sizes:
  N: {each: [1, 2], empty: [0]}
  C: [1, 2, 3]
  O: [1, 2]
  D: [3, 4]
  H: {each: [5, 6, 8], long: [33]}
  W: {each: [5, 7, 10], long: [257]}
  KD: [1, 2]
  KH: [1, 2, 3]
  KW: [1, 2, 3]
inputs:
  input: [N, C, H, W]
  weight: [O, C, KH, KW]
require:
  - padding != "same" or max(listed(stride)) == 1
terms: C * KH * KW
starter: |
  # The family gives input[N, C, H, W] and weight[O, C, KH, KW].
  # For an op that torch has, replace expr by that op's inputs and params.
  expr: tanh(conv2d(input, weight))
