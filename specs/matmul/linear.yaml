op: linear
family: matmul
dtypes: [floats, complex]
signature: input, weight, bias=None
sizes:
  N: {each: [1, 2, 4, 9], long: [257], empty: [0], up_to: 131072}  # a vocabulary
  B: {each: [[], [M], [2, M], [2, 1, M], [1, 2, 1, M]], also: [[2, 1, 2, 2, M]], up_to: 128}
inputs:
  input: [B, K]
  weight: [N, K]
  bias: {shape: [N], optional: true}
terms: K + 1
invalid:
  - {why: the weight's width is not the input's, shapes: {input: [2, 3], weight: [3, 2], bias: [3]}}
