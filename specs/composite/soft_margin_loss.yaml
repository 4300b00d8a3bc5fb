op: soft_margin_loss
family: _margin
signature: input, target, reduction="mean"
inputs:
  target: {among: [1, -1], grad: false}
# Torch overflows with exp(-target * input).
truth: |
  losses = -logsigmoid(target * input)
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
