op: max_unpool3d
family: _unpool
sizes:
  RANK: 3
# Torch's backward raises where the indices are permuted.
truth: max_unpool3d(input, reshape(flatten(indices), indices.shape), kernel_size, stride, padding, output_size)
