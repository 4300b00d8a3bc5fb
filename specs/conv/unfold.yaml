op: unfold
family: _patches
signature: input, kernel_size, dilation=1, padding=0, stride=1
exact: true
dtypes: [floats, bool, complex]
inputs:
  input: {shape: [B, C, IMAGE], terms: "prod(each(KERNEL, 2))"}
params: {kernel_size: =KERNEL, dilation: =DILATION, padding: =PADDING, stride: =STRIDE}
long_values: [ordinary]
require: min(PATCHES) > 0
invalid:
  - {why: the kernel is larger than the input, sizes: {W: 2, KERNEL: 3, PADDING: 0}}
