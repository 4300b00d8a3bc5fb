op: binary_cross_entropy_with_logits
family: _loss
signature: input, target, weight=None, reduction="mean", pos_weight=None
sizes:
  WEIGHT: [S, "S[-1:]"]
inputs:
  input: S
  target: {shape: S, domain: [0, 1], confined: true}
  weight: {shape: WEIGHT, optional: true, grad: false, domain: [0, inf]}
  pos_weight: {shape: "S[-1:]", optional: true, grad: false, domain: [0, inf]}
params:
  reduction: {each: [mean, sum, none]}
mixed_precision: [target, [weight, pos_weight]]
terms: 1 if reduction == "none" else prod(S)
formula: |
  boost = 1 if pos_weight is None else 1 + (pos_weight - 1) * target
  losses = (1 - target) * input - boost * logsigmoid(input)
  losses = losses if weight is None else losses * weight
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
# Torch subtracts infinities, and gives NaN, where a logit or pos_weight is infinite.
truth: |
  boost = 1 if pos_weight is None else pos_weight
  losses = (target - 1) * logsigmoid(-input) - boost * target * logsigmoid(input)
  losses = losses if weight is None else losses * weight
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
invalid:
  - {why: the shapes differ, sizes: {S: [2, 3]}, shapes: {target: [3, 2]}}
