op: lp_pool2d
family: conv
light: true
signature: input, norm_type, kernel_size, stride=None, ceil_mode=False
sizes:
  N: {each: [1, 2], empty: [0], up_to: 16}
  C: {each: [1, 3], up_to: 64}
  H, W: {each: [[5, 7], [6, 4]], long: [[33, 65]], up_to: 128}
inputs:
  input: [N, C, H, W]
params:
  norm_type: {each: [2.0, 1.0, 4.0]}
  kernel_size: {each: [2, 3, [1, 2]]}
  stride: {each: [1, [2, 3]], optional: true}
  ceil_mode: {each: [false, true]}
require: min(H, W) >= max(listed(kernel_size))
terms: prod(each(kernel_size, 2))
values: [singular, zeros, all_zero, constant, negative, small, wide, nan_first, inf_last, one_zero,
         large, offset, nan_last, minus_inf_first, minus_zero]
long_values: [ordinary]
invalid:
  - {why: the kernel is larger than the input, shapes: {input: [1, 1, 2, 2]}, params: {kernel_size: 3, ceil_mode: false}}
