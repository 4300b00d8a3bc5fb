op: bilinear
family: matmul
dtypes: [floats, complex]
signature: input1, input2, weight, bias=None
sizes:
  B: [[], [M], [2, M]]
  K: {each: [1, 4, 5], long: [300], up_to: 1024}
  N: {each: [1, 2, 4], up_to: 512}
  J: {each: [1, 4], up_to: 512}
inputs:
  input1: [B, K]
  input2: [B, J]
  weight: [N, K, J]
  bias: {shape: [N], optional: true}
terms: K * J + 1
formula: |
  pairs = unsqueeze(unsqueeze(input1, -1) * unsqueeze(input2, -2), -3)
  product = sum(pairs * weight, dim=[-2, -1])
  product if bias is None else product + bias
invalid:
  - {why: the weight does not fit, shapes: {input1: [2, 3], input2: [2, 4], weight: [2, 4, 3], bias: [2]}}
complex_gradients: none
