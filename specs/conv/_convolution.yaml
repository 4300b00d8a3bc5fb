family: _convolution
extends: _image
signature: input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1
sizes:
  C: {each: [1, 2, 3], long: [65], up_to: 2048}
  KERNEL: "[KD, KH, KW][-RANK:]"
inputs:
  input: [B, groups * C, IMAGE]
  weight: [groups * O, C, KERNEL]
  bias: {shape: [groups * O], optional: true}
params:
  stride: {each: [1, 2, "=[1, 2, 3][-RANK:]"], also: [3, 4]}
  padding: {each: [0, 1, "=[1, 0, 2][-RANK:]", same, valid], also: [2, 3]}
  dilation: {each: [1, 2, "=[2, 1, 2][-RANK:]"], also: [3, 4]}
  groups: {each: [1, 2, 3], also: [8, 32]}
require:
  - all([n > d * (k - 1) for n, d, k in zip(IMAGE, each(dilation, RANK), KERNEL)])
  # Otherwise every window might lie in the padding, and the call would check nothing.
  - padding == 0 or all([n >= s for n, s in zip(IMAGE, each(stride, RANK))])
terms: C * prod(KERNEL) + 1
invalid:
  - {why: the channels differ, shapes: {input: [1, 5, IMAGE], weight: [2, 2, KERNEL], bias: [2]}, params: {groups: 1}}
  - {why: the stride is zero, params: {stride: 0, padding: 0}}
  - {why: the padding is negative, params: {padding: -1}}
  - {why: same padding takes no stride, params: {stride: 2, padding: same}}
  - {why: the kernel is larger than the input, sizes: {W: 2, KW: 3}, params: {padding: 0}}
