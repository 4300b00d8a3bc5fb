op: conv2d
family: conv
sizes:
  B: [[N], [N], []]
inputs:
  input: [B, groups * C, H, W]
  weight: [groups * O, C, KH, KW]
  bias: {shape: [groups * O], optional: true}
params:
  stride: {each: [1, 2, [2, 3]]}
  padding: {each: [0, 1, [2, 0], same, valid]}
  dilation: {each: [1, 2, [1, 2]]}
  groups: {each: [1, 2, 3]}
terms: C * KH * KW
