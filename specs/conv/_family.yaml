family: conv
extends: _base
sizes:
  N: {each: [1, 2], empty: [0], up_to: 128}
  C: {each: [1, 2, 3], up_to: 2048}
  O: {each: [1, 2], up_to: 2048}
  D: {each: [3, 4], up_to: 64}
  H: {each: [5, 6, 8], long: [33], up_to: 512}
  W: {each: [5, 7, 10], long: [257], up_to: 4096}
  KD: {each: [1, 2], up_to: 7}
  KH: {each: [1, 2, 3], up_to: 11}
  KW: {each: [1, 2, 3], up_to: 11}
inputs:
  input: [N, C, H, W]
  weight: [O, C, KH, KW]
require:
  - padding != "same" or max(listed(stride)) == 1
terms: C * KH * KW
more_values: [barely_normal]
starter: |
  # The family gives input[N, C, H, W] and weight[O, C, KH, KW].
  # For an op that torch has, replace expr by that op's inputs and params.
  expr: tanh(conv2d(input, weight))
