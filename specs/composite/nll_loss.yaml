op: nll_loss
family: _classes
signature: input, target, weight=None, ignore_index=-100, reduction="mean"
inputs:
  input: [B, C, EXTRA]
  # With the default, nothing is ignored, so that a loss without the parameter is checked too.
  target: {shape: [B, EXTRA], kind: index, below: C, including: None if ignore_index == -100 else ignore_index}
  weight: {shape: [C], optional: true, grad: false, domain: [0, inf]}
params:
  ignore_index: {each: [0, -100, 2, -1]}
  reduction: {each: [mean, sum, none]}
terms: 1 if reduction == "none" else prod(B) * prod(EXTRA)
# Torch's backward refuses an image that is not contiguous.
truth: nll_loss(reshape(flatten(input), input.shape), target, weight, ignore_index, reduction)
cases:
  - {shapes: {input: [3, 4], weight: [4]}, values: {target: [1, -100, 3]}, params: {ignore_index: -100}}
invalid:
  - {why: a class is past the last, shapes: {input: [2, 3], weight: [3]}, values: {target: [0, 3]}}
  - {why: the batch sizes differ, shapes: {input: [2, 3], target: [3], weight: [3]}}
