family: _patches
extends: _image
sizes:
  RANK: 2
  KERNEL: {each: [2, 1, 3, [2, 3], [3, 1]], also: [4, 5]}
  DILATION: [1, 2, [1, 2]]
  PADDING: [0, 1, [2, 0]]
  STRIDE: [1, 2, [2, 3]]
  PATCHES: >-
    [(n + 2 * p - d * (k - 1) - 1) // s + 1 for n, k, d, p, s in
    zip(IMAGE, each(KERNEL, 2), each(DILATION, 2), each(PADDING, 2), each(STRIDE, 2))]
