op: local_response_norm
family: _channel_norm
light: true
signature: input, size, alpha=1e-4, beta=0.75, k=1.0
sizes:
  N: {each: [1, 2], empty: [0], up_to: 64}
  C: {each: [1, 4, 7], up_to: 256}
  IMAGE: {each: [[3], [3, 4], [2, 1, 3]], long: [[33, 17]], up_to: 128}
inputs:
  input: [N, C, IMAGE]
params:
  size: {each: [3, 2, 1, 5]}
  alpha, beta, k: {each: [[0.5, 0.75, 2.0], [1e-4, 0.75, 1.0], [2.0, 0.5, 0.25]]}
terms: size
values: [singular, all_zero, constant, negative, tiny, wide, large, nan_first, inf_last, one_zero,
         offset, nan_last, minus_inf_first, minus_zero]
long_values: [ordinary]
invalid:
  - {why: the input has only two axes, shapes: {input: [2, 3]}}
