op: layer_norm
family: _trailing_norm
signature: input, normalized_shape, weight=None, bias=None, eps=1e-5
inputs:
  input: [B, F]
  weight: {shape: F, optional: true}
  bias: {shape: F, optional: true}
params:
  normalized_shape: =F
  eps: {each: [1e-5, 1e-8, 0.1]}
mixed_precision: [[weight, bias]]
terms: prod(F)
# Torch has no second derivative for a bias without a weight.
truth: &steps |
  axes = range(-len(normalized_shape), 0)
  centred = input - mean(input, dim=axes, keepdim=True)
  y = centred * rsqrt(mean(centred * centred, dim=axes, keepdim=True) + eps)
  y = y if weight is None else y * weight
  y if bias is None else y + bias
formula: *steps
invalid:
  - {why: the input does not end in normalized_shape, shapes: {input: [4, 3]}, sizes: {F: [4]}}
