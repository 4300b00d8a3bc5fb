op: l1_loss
family: _loss
signature: input, target, reduction="mean"
formula: |
  losses = abs(input - target)
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
