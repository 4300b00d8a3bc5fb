op: fold
family: _patches
dtypes: [floats, complex]
signature: input, output_size, kernel_size, dilation=1, padding=0, stride=1
inputs:
  input: [B, "C * prod(each(KERNEL, 2))", prod(PATCHES)]
params: {output_size: =IMAGE, kernel_size: =KERNEL, dilation: =DILATION, padding: =PADDING, stride: =STRIDE}
terms: prod(each(KERNEL, 2))
require: min(PATCHES) > 0
invalid:
  - {why: the count of patches does not fit, shapes: {input: [1, 36, 97]}}
