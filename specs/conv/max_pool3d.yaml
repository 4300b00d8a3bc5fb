op: max_pool3d
family: _max_pool
sizes:
  RANK: 3
# Torch refuses an unbatched input with the channels last.
truth: |
  packed = reshape(flatten(input), input.shape)
  max_pool3d(packed, kernel_size, stride, padding, dilation, ceil_mode, return_indices)
