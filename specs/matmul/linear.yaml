op: linear
family: matmul
signature: input, weight, bias=None
sizes:
  B: [[], [M], [2, M], [2, 1, M], [1, 2, 1, M]]
inputs:
  input: [B, K]
  weight: [N, K]
  bias: {shape: [N], optional: true}
terms: K + 1
invalid:
  - {why: the weight's width is not the input's, shapes: {input: [2, 3], weight: [3, 2], bias: [3]}}
