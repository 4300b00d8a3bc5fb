op: rms_norm
family: _trailing_norm
signature: input, normalized_shape, weight=None, eps=None
inputs:
  input: [B, F]
  weight: {shape: F, optional: true}
params:
  normalized_shape: =F
  eps: {each: [1e-5, 1e-8, 0.1]}  # the default depends on the dtype, so float64 is not its truth
mixed_precision: [weight, input]
terms: prod(F)
formula: |
  y = input * rsqrt(mean(input * input, dim=range(-len(normalized_shape), 0), keepdim=True) + eps)
  y if weight is None else y * weight
invalid:
  - {why: the input does not end in normalized_shape, shapes: {input: [4, 3]}, sizes: {F: [4]}}
