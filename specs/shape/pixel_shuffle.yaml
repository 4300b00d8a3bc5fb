op: pixel_shuffle
family: shape
sizes:
  B: {each: [[], [1], [2], [2, 2]], empty: [[0]]}
  C: [1, 2]
  H, W: {each: [[1, 1], [2, 2], [2, 3], [3, 1]], long: [[17, 33]]}
inputs:
  x: [B, C * upscale_factor ** 2, H, W]
params:
  upscale_factor: {each: [1, 2, 3]}
invalid:
  - {why: the channels do not divide, shapes: {x: [1, 6, 2, 2]}, params: {upscale_factor: 2}}
