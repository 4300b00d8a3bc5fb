op: mse_loss
family: _loss
signature: input, target, reduction="mean", weight=None
inputs:
  input: S
  target: S
  weight: {shape: S, optional: true, domain: [0, inf]}
params:
  reduction: {each: [mean, sum, none]}
mixed_precision: [input, target]
terms: 1 if reduction == "none" else prod(S)
formula: |
  losses = (input - target) ** 2 * (1 if weight is None else weight)
  count = prod(input.shape) if weight is None else sum(weight)
  losses if reduction == "none" else sum(losses) / (count if reduction == "mean" else 1)
