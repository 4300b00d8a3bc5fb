op: nll_loss
family: _classes
signature: input, target, weight=None, ignore_index=-100, reduction="mean"
inputs:
  input: [B, C, EXTRA]
  target: {shape: [B, EXTRA], kind: index, below: C, including: ignore_index}
  weight: {shape: [C], optional: true, grad: false, domain: [0, inf]}
params:
  ignore_index: {each: [-100, 0, 2, -1]}
  reduction: {each: [mean, sum, none]}
terms: 1 if reduction == "none" else prod(B) * prod(EXTRA)
# Torch's backward refuses an image that is not contiguous.
truth: nll_loss(reshape(flatten(input), input.shape), target, weight, ignore_index, reduction)
invalid:
  - {why: a class is past the last, shapes: {input: [2, 3], weight: [3]}, values: {target: [0, 3]}}
  - {why: the batch sizes differ, shapes: {input: [2, 3], target: [3], weight: [3]}}
