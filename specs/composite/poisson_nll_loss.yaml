op: poisson_nll_loss
family: _margin
promotes: true
signature: input, target, log_input=True, full=False, eps=1e-8, reduction="mean"
inputs:
  input: {domain: [0, inf]}
  target: {domain: [0, inf], scale: 2}
params:
  log_input: {each: [true, false]}
  full: {each: [false, true]}
  eps: {each: [1e-8, 0.25], when: not log_input}
formula: |
  losses = exp(input) - target * input if log_input else input - target * log(input + eps)
  if full:
    count = where(target <= 1, 1, target)
    losses = losses + where(target <= 1, 0, count * log(count) - count + 0.5 * log(2 * pi * count))
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
