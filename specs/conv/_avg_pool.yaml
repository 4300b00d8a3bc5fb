family: _avg_pool
extends: _pool
signature: input, kernel_size, stride, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None
require: all([n >= k for n, k in zip(IMAGE, each(kernel_size, RANK))])
params:
  count_include_pad: {each: [true, false]}
  divisor_override: {each: [1, 5], optional: true}
