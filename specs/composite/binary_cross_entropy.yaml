op: binary_cross_entropy
family: _loss
signature: input, target, weight=None, reduction="mean"
sizes:
  WEIGHT: [S, "S[-1:]"]
inputs:
  input: {shape: S, domain: [0, 1], confined: true}
  target: {shape: S, domain: [0, 1], confined: true}
  weight: {shape: WEIGHT, optional: true, grad: false, domain: [0, inf]}
params:
  reduction: {each: [mean, sum, none]}
mixed_precision: [weight]
terms: 1 if reduction == "none" else prod(S)
formula: |
  losses = (target - 1) * clamp(log(1 - input), min=-100) - target * clamp(log(input), min=-100)
  losses = losses if weight is None else losses * weight
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
# Torch clamps the logarithms in the loss, but not in the target's gradient, which is then infinite.
truth: |
  edge, held = (input < 3.7e-44) | (input == 1), detach(input)
  slope = clamp(log(1 - held), min=-100) - clamp(log(held), min=-100)
  losses = binary_cross_entropy(input, where(edge, detach(target), target), reduction="none")
  losses = losses + where(edge, slope * (target - detach(target)), 0)
  losses = losses if weight is None else losses * weight
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
invalid:
  - {why: the shapes differ, sizes: {S: [2, 3]}, shapes: {target: [3, 2]}}
