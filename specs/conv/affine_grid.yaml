op: affine_grid
family: conv
light: true
signature: theta, size, /, align_corners=False
sizes:
  N: {each: [1, 3], up_to: 64}
  IMAGE: [[4, 5], [1, 3], [2, 1], [33, 17], [2, 3, 4], [1, 2, 2]]
inputs:
  theta: {shape: [N, len(IMAGE), len(IMAGE) + 1], terms: prod(IMAGE)}
params:
  size: =[N, 2, *IMAGE]
  align_corners: {each: [false, true]}
terms: len(IMAGE) + 1
values: [singular, zeros, negative, tiny, large, nan_last, huge, offset, inf_first, minus_inf_first,
         minus_zero, barely_normal]
long_values: [ordinary]
# A coordinate is off by a rounding of 1, however near 0 it lies.
formula: |
  y = affine_grid(theta, size, align_corners)
  drift = sum(theta[..., :-1], dim=-1)
  drift = reshape(drift, [size[0], *[1] * (len(size) - 2), -1]) * ones_like(detach(y))
  y + (drift - drift * 1)
invalid:
  - {why: theta is for another rank, shapes: {theta: [1, 3, 4]}, params: {size: [1, 1, 2, 2]}}
