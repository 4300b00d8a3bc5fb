# Each index is a place in the flattened image that comes out. Which of several writes to one place
# stays is not defined, so none repeats within an image.
family: _unpool
extends: _image
signature: input, indices, kernel_size, stride=None, padding=0, output_size=None
exact: true
sizes:
  C: {each: [1, 3], up_to: 256}
  D: {each: [1, 2], up_to: 16}
  H: {each: [2, 3], up_to: 64}
  W: {each: [1, 4], long: [129], up_to: 1024}
  USUAL: >
    [(n - 1) * s + k - 2 * p for n, s, k, p in
    zip(IMAGE, each(stride or kernel_size, RANK), each(kernel_size, RANK), each(padding, RANK))]
inputs:
  input: [B, C, IMAGE]
  indices:
    shape: [B, C, IMAGE]
    kind: index
    below: prod(output_size or USUAL)
    distinct_along: range(-RANK, 0)
params:
  kernel_size: {each: [2, "=[2, 2, 3][-RANK:]"]}
  stride: {each: [1, "=[1, 2, 3][-RANK:]"], optional: true}
  padding: {each: [1], optional: true}
  output_size: {each: ["=[*USUAL[:-1], USUAL[-1] + 1]"], optional: true}
require:
  - min(USUAL) > 0 and prod(USUAL) >= prod(IMAGE)
  - output_size is None or stride != 1
terms: 1
values: [singular, negative, denormal, extreme, specials, nan_last, offset]
long_values: [ordinary]
