op: kl_div
family: _loss
signature: input, target, reduction="mean", log_target=False
inputs:
  target: {domain: [0, 1]}
params:
  reduction: {each: [batchmean, mean, sum, none]}
  log_target: {each: [false, true]}
promotes: true
formula: |
  losses = exp(target) * (target - input) if log_target else xlogy(target, target) - target * input
  count = prod(input.shape if reduction == "mean" else input.shape[:1] if reduction == "batchmean" else [])
  losses if reduction == "none" else sum(losses) / count
