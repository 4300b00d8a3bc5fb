family: _transposed
extends: _image
signature: input, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1
sizes:
  D: {each: [1, 3], up_to: 32}
  H: {each: [1, 3, 4], long: [33], up_to: 256}
  W: {each: [2, 4, 5], long: [257], up_to: 4096}
  KW: {each: [1, 2, 3, 4], up_to: 11}
  KERNEL: "[KD, KH, KW][-RANK:]"
inputs:
  input: [B, groups * C, IMAGE]
  weight: [groups * C, O, KERNEL]
  bias: {shape: [groups * O], optional: true}
params:
  stride: {each: [1, 2, "=[1, 2, 3][-RANK:]"], also: [3, 4]}
  padding: {each: [0, 1, "=[1, 0, 2][-RANK:]"]}
  output_padding: {each: [0, 1, "=[0, 1, 2][-RANK:]"]}
  groups: {each: [1, 2, 3], also: [8]}
  dilation: {each: [1, 2, "=[2, 1, 3][-RANK:]"]}
require:
  - all([o < max(s, d) for o, s, d in zip(each(output_padding, RANK), each(stride, RANK), each(dilation, RANK))])
  - >-
    all([(n - 1) * s + d * (k - 1) >= 2 * p for n, k, s, p, d in
    zip(IMAGE, KERNEL, each(stride, RANK), each(padding, RANK), each(dilation, RANK))])
terms: C * prod(KERNEL) + 1
invalid:
  - {why: the channels differ, shapes: {input: [1, 5, IMAGE], weight: [2, 2, KERNEL], bias: [2]}, params: {groups: 1}}
  - {why: output_padding is not below the stride, params: {stride: 2, dilation: 1, output_padding: 2}}
