op: huber_loss
family: _loss
signature: input, target, reduction="mean", delta=1.0
params:
  delta: {each: [1.0, 0.5, 2.5]}
formula: |
  error = abs(input - target)
  losses = where(error < delta, 0.5 * error * error, delta * (error - 0.5 * delta))
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
invalid:
  - {why: delta is zero, params: {delta: 0.0}}
