op: smooth_l1_loss
family: _loss
signature: input, target, reduction="mean", beta=1.0
params:
  beta: {each: [1.0, 0.5, 2.5, 0.0]}
mixed_precision: [input, target]
formula: huber_loss(input, target, reduction, beta) / beta if beta else l1_loss(input, target, reduction)
invalid:
  - {why: beta is negative, params: {beta: -1.0}}
