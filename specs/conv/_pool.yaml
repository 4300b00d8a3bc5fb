family: _pool
extends: _image
sizes:
  D: {each: [3, 4], up_to: 64}
  C: {each: [1, 3], up_to: 2048}
inputs:
  input: [B, C, IMAGE]
params:
  kernel_size: {each: [2, 1, 3, "=[2, 3, 4][-RANK:]", "=[3, 1, 5][-RANK:]"], also: [4, 5, 7, 13]}
  stride: {each: [1, 2, "=[1, 2, 3][-RANK:]"], optional: true, also: [3, 4]}
  padding: {each: [0, 1, "=[1, 0, 2][-RANK:]"]}
  ceil_mode: {each: [false, true]}
require: all([2 * p <= k for p, k in zip(each(padding, RANK), each(kernel_size, RANK))])
terms: prod(each(kernel_size, RANK))
invalid:
  - {why: the padding is more than half the kernel, params: {kernel_size: 2, padding: 2}}
  - {why: the kernel is larger than the input, sizes: {W: 2}, params: {kernel_size: 3, padding: 0, ceil_mode: false}}
