op: max_unpool2d
family: _unpool
sizes:
  RANK: 2
# Torch's backward raises where the indices are permuted.
truth: max_unpool2d(input, reshape(flatten(indices), indices.shape), kernel_size, stride, padding, output_size)
