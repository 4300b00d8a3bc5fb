op: pixel_shuffle
family: shape
dtypes: [all, complex]
sizes:
  B: [[], [1], [2], [2, 2]]
  C: {each: [1, 2], up_to: 256}
  H, W: {each: [[1, 1], [2, 2], [2, 3], [3, 1]], long: [[17, 33]], up_to: 256}
inputs:
  x: [B, C * upscale_factor ** 2, H, W]
params:
  upscale_factor: {each: [2, 1, 3]}
# Torch refuses five axes with the channels last.
truth: pixel_shuffle(reshape(flatten(x), x.shape), upscale_factor)
invalid:
  - {why: the channels do not divide, shapes: {x: [1, 6, 2, 2]}, params: {upscale_factor: 2}}
