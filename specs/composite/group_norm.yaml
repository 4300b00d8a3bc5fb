op: group_norm
family: _channel_norm
signature: input, num_groups, weight=None, bias=None, eps=1e-5
sizes:
  N: {each: [1, 2, 3], empty: [0], up_to: 512}
inputs:
  input: [N, num_groups * C, IMAGE]
  weight: {shape: [num_groups * C], optional: true}
  bias: {shape: [num_groups * C], optional: true}
params:
  num_groups: {each: [2, 1, 3], also: [8, 32]}
  eps: {each: [1e-5, 1e-8, 0.1]}
require: N * C * prod(IMAGE) != 1
mixed_precision: [[weight, bias]]
terms: C * prod(IMAGE)
# Torch folds the weight into the statistics, so an infinite one gives NaN, and its backward
# fails for a bias without a weight.
truth: &steps |
  groups = reshape(input, [input.shape[0], num_groups, prod(input.shape[1:]) // num_groups])
  y = movedim(reshape(layer_norm(groups, groups.shape[2:], eps=eps), input.shape), 1, -1)
  y = y if weight is None else y * weight
  movedim(y if bias is None else y + bias, -1, 1)
formula: *steps
invalid:
  - {why: the channels do not divide, shapes: {input: [2, 3, 4], weight: [3], bias: [3]}, params: {num_groups: 2}}
skip_layouts:
  - of: input
    frozen: true
    reason: Torch's backward segfaults on a channels-last input that needs no gradient.
