family: _max_pool
extends: _pool
signature: input, kernel_size, stride, padding=0, dilation=1, ceil_mode=False, return_indices=False
dtypes: [floats, integers]
exact: true
params:
  dilation: {each: [1, 2, "=[1, 2, 1][-RANK:]"]}
  return_indices: {each: [false, true]}
require: all([n > d * (k - 1) for n, d, k in zip(IMAGE, each(dilation, RANK), each(kernel_size, RANK))])
more_values: [masked]
long_values: [ordinary]
