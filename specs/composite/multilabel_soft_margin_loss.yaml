op: multilabel_soft_margin_loss
family: _embeddings
promotes: true
signature: input, target, weight=None, reduction="mean"
inputs:
  input: [B, D]
  target: {shape: [B, D], among: [0, 1], grad: false}
  weight: {shape: [D], optional: true, grad: false, domain: [0, inf], ordinary: true}
params:
  reduction: {each: [mean, sum, none]}
terms: D if reduction == "none" else D * prod(B)
formula: |
  losses = (1 - target) * input - logsigmoid(input)
  losses = mean(losses if weight is None else losses * weight, dim=-1)
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
variants:
  - name: an infinite score on the right side has no loss
    expr: multilabel_soft_margin_loss(where(input * (2 * target - 1) == inf, 1e4 * (2 * target - 1), input), target, weight, reduction)
invalid:
  - {why: the shapes differ, shapes: {input: [2, 3], target: [3, 2], weight: [3]}}
