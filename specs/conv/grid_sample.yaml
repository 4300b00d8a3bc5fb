op: grid_sample
family: conv
signature: input, grid, mode="bilinear", padding_mode="zeros", align_corners=False
sizes:
  N: {each: [1, 2], long: [259], empty: [0], up_to: 16}
  C: {each: [1, 3], long: [515], up_to: 128}
  H, W: {each: [[4, 5], [3, 2], [1, 4], [5, 5]], long: [[33, 65]], up_to: 128}
  P: {each: [1, 7], up_to: 128}
  RANK: [2, 3]
inputs:
  input: {shape: [N, C, "[3, H, W][-RANK:]"], terms: 3 * P}
  # A third of the points lie outside. On a coarse lattice, every formula finds the same pixels.
  grid: {shape: [N, "[2, 3, P][-RANK:]", RANK], domain: [-1.5, 1.5], confined: true, multiple_of: 0.0009765625, terms: C * 4 ** RANK}
params:
  mode: {each: [bilinear, nearest, bicubic]}
  padding_mode: {each: [zeros, border, reflection]}
  align_corners: {each: [false, true]}
require: RANK == 2 or (RANK == 3 and mode != "bicubic")
terms: 4 ** RANK
points: [-1, 1, 1 / W - 1, 1 - 1 / H]  # the edges, and the centres of the outer pixels
values: [singular, one_zero, all_zero, constant, negative, tiny, huge, offset, nan_first, inf_last,
         nan_last, minus_inf_first, minus_zero]
long_values: [ordinary]
# The slopes of the weights add up to 0, so equal pixels cancel in the gradient of the grid.
formula: |
  y = grid_sample(input, grid, mode, padding_mode, align_corners)
  zero = sum(grid - detach(grid), dim=-1)[:, None]
  y + (zero - zero * 1) * detach(where(isfinite(y), abs(y), 0)) * max(input.shape[2:])
variants:
  - name: a tap of weight zero is read, or is skipped
    expr: |
      y = grid_sample(input, grid, mode, padding_mode, align_corners)
      skipped = grid_sample(where(isfinite(input), input, 0), grid, mode, padding_mode, align_corners)
      where(isfinite(got[0]), skipped, where(isnan(got[0]) | isnan(y), got[0], y))
    when: any(~isfinite(input)) & any(~isfinite(got[0])) & (mode != "nearest")
cases:
  # Halfway between two pixels, the even one is nearest.
  - {shapes: {input: [1, 2, 4, 4]}, values: {grid: [[[[-1, -0.5], [0, 0.5], [0.5, 0], [1, -1]]]]}, params: {mode: nearest, padding_mode: zeros, align_corners: false}}
  # Several reflections away, and past the range of an int32.
  - {shapes: {input: [1, 2, 3, 4]}, values: &far {grid: [[[[3.375, -2.625], [-7.125, 5.875], [0.25, 9.25]]]]}, params: {mode: bilinear, padding_mode: reflection, align_corners: false}}
  - {shapes: {input: [1, 2, 3, 4]}, values: *far, params: {mode: bicubic, padding_mode: reflection, align_corners: true}}
  - {shapes: {input: [1, 2, 3, 4]}, values: &huge {grid: [[[[1e10, 0.25], [0.25, -1e10]]]]}, params: {mode: bilinear, padding_mode: border}, dtype: float32}
  - {shapes: {input: [1, 2, 3, 4]}, values: *huge, params: {mode: nearest, padding_mode: zeros}, dtype: float32}
invalid:
  - {why: the batch sizes differ, shapes: {input: [2, 1, 3, 3], grid: [3, 2, 2, 2]}, params: {mode: bilinear}}
  - {why: a point has too many coordinates, shapes: {input: [1, 1, 3, 3], grid: [1, 2, 2, 3]}, params: {mode: bilinear}}
  - {why: there is no such padding, params: {padding_mode: wrap}}
