op: pixel_unshuffle
family: shape
dtypes: [all, complex]
sizes:
  B: [[], [1], [2], [2, 2]]
  C: {each: [1, 2], up_to: 256}
  H, W: {each: [[1, 1], [2, 2], [2, 3], [3, 1]], long: [[17, 33]], up_to: 256}
inputs:
  x: [B, C, H * downscale_factor, W * downscale_factor]
params:
  downscale_factor: {each: [2, 1, 3]}
# Torch refuses five axes with the channels last.
truth: pixel_unshuffle(reshape(flatten(x), x.shape), downscale_factor)
invalid:
  - {why: the width does not divide, shapes: {x: [1, 1, 4, 3]}, params: {downscale_factor: 2}}
