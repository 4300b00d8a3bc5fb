op: l1_loss
family: _loss
dtypes: [floats, complex]
signature: input, target, reduction="mean"
mixed_precision: [input, target]
formula: |
  losses = abs(input - target)
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
