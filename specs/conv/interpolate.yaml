op: interpolate
family: conv
signature: input, size=None, scale_factor=None, mode="nearest", align_corners=None, recompute_scale_factor=None, antialias=False
sizes:
  N: {each: [1, 2], empty: [0], up_to: 64}
  C: {each: [1, 3], up_to: 512}
  H: {each: [1, 4, 5], up_to: 512}
  W: {each: [2, 4, 7], long: [257], up_to: 1024}
  MODE, RANK:
    - ["'nearest'", 1]
    - ["'nearest'", 2]
    - ["'nearest'", 3]
    - ["'nearest-exact'", 1]
    - ["'nearest-exact'", 2]
    - ["'area'", 2]
    - ["'linear'", 1]
    - ["'bilinear'", 2]
    - ["'bicubic'", 2]
    - ["'trilinear'", 3]
  IMAGE: "[3, H, W][-RANK:]"
inputs:
  input: {shape: [N, C, IMAGE], terms: 4 ** RANK}
params:
  mode: =MODE
  size, scale_factor:
    each: [["=[2, 7, 9][-RANK:]", null], [1, null], [3, null], [null, 2.0], [null, 0.5], [null, 1.7],
           [null, "=[1.0, 2.5, 0.75][-RANK:]"]]
  align_corners: {each: [false, true], when: "MODE not in ('nearest', 'nearest-exact', 'area')"}
  recompute_scale_factor: {each: [true], optional: true, when: size is None}
  antialias: {each: [false, true], when: "MODE in ('bilinear', 'bicubic')"}
require: scale_factor != 0.5 or min(IMAGE) > 1
# Antialiased to a width of 1, torch repeats the first row of its result.
truth: |
  rest = [mode, align_corners, recompute_scale_factor, antialias]
  y = interpolate(input, size, scale_factor, *rest)
  if antialias and y.shape[-1] == 1:
      turned = [None if one is None else each(one, 2)[::-1] for one in (size, scale_factor)]
      y = transpose(interpolate(transpose(input, -1, -2), *turned, *rest), -1, -2)
  y
cases:
  - shapes: {input: [1, 1, 3, 2]}
    sizes: {MODE: bilinear, RANK: 2}
    params: {size: [5, 1], scale_factor: null, antialias: true}
terms: 4 ** RANK
formula: |
  rest = [size, scale_factor, mode, align_corners, recompute_scale_factor, antialias]
  y = interpolate(input, *rest)
  for axis in range(2, 2 if mode in ("nearest", "nearest-exact", "area") else input.ndim):
      drift = ones_like(y) * input.shape[axis] - input.shape[axis]  # zero, but rounds as a position does
      y = y + drift * interpolate(roll(input, 1, axis) - input, *rest)
  y
variants:
  - name: a tap of weight zero is read, or is skipped
    expr: |
      rest = [size, scale_factor, mode, align_corners, recompute_scale_factor, antialias]
      y = interpolate(input, *rest)
      skipped = interpolate(where(isfinite(input), input, 0), *rest)
      where(isfinite(got[0]), skipped, where(isnan(got[0]) | isnan(y), got[0], y))
    when: any(~isfinite(input)) & any(~isfinite(got[0])) & (mode not in ("nearest", "nearest-exact", "area"))
invalid:
  - {why: both size and scale_factor are given, params: {size: 3, scale_factor: 2.0}}
  - {why: the mode is for another rank, shapes: {input: [1, 1, 4]}, sizes: {MODE: bilinear, RANK: 1}}
