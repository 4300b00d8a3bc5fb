family: _adaptive
extends: _image
inputs:
  input: [B, C, IMAGE]
params:
  output_size: {each: [3, 1, 2, "=IMAGE", "=[2, 3, 4][-RANK:]", "=[5, 2, 13][-RANK:]", "=[None, None, 6][-RANK:]"], also: [7, 14]}
terms: prod([n // (size or n) + 1 for n, size in zip(IMAGE, each(output_size, RANK))])
invalid:
  - {why: there are too many sizes, params: {output_size: [2, 2, 2, 2]}}
  - {why: the image is empty, sizes: {W: 0}, params: {output_size: 2}}
