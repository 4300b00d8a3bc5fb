op: cross_entropy
family: _classes
signature: input, target, weight=None, ignore_index=-100, reduction="mean", label_smoothing=0.0
inputs:
  input: [B, C, EXTRA]
  # With the default, nothing is ignored, so that a loss without the parameter is checked too.
  target: {shape: [B, EXTRA], kind: index, below: C, including: None if ignore_index == -100 else ignore_index}
  weight: {shape: [C], optional: true, grad: false, domain: [0, inf]}
params:
  ignore_index: {each: [0, -100, 2, -1]}
  reduction: {each: [mean, sum, none]}
  label_smoothing: {each: [0.0, 0.2, 1.0]}
terms: C * (1 if reduction == "none" else prod(B) * prod(EXTRA))
formula: &textbook |
  axis = min(input.ndim - 1, 1)
  scores = log_softmax(input, dim=axis)
  weighted = movedim(scores, axis, -1) * (1 if weight is None else weight)
  if target.ndim == input.ndim:
      sharp, count = -sum(weighted * movedim(target, axis, -1), dim=-1), prod(weighted.shape[:-1])
      even = -mean(weighted, dim=-1)
  else:
      sharp = nll_loss(scores, target, weight, ignore_index, "none")
      count = nll_loss(-ones_like(scores), target, weight, ignore_index, "sum")
      even = where(target == ignore_index, 0, -mean(weighted, dim=-1))
  losses = (1 - label_smoothing) * sharp + label_smoothing * even if label_smoothing else sharp
  losses if reduction == "none" else sum(losses) / (count if reduction == "mean" else 1)
variants:
  - {name: the smoothed terms are added before a total weight of 0 divides them, expr: *textbook}
cases:
  - {values: {input: [[1, 2]], target: [0], weight: [0, 1]}, params: {label_smoothing: 0.2, reduction: mean, ignore_index: -100}}
  - {shapes: {input: [3, 4], weight: [4]}, values: {target: [1, -100, 3]}, params: {ignore_index: -100}}
invalid:
  - {why: a class is past the last, shapes: {input: [2, 3], weight: [3]}, values: {target: [0, 3]}}
  - {why: the batch sizes differ, shapes: {input: [2, 3], target: [3], weight: [3]}}
  - {why: the smoothing is above 1, params: {label_smoothing: 1.5}}
