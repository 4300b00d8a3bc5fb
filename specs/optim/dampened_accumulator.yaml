op: dampened_accumulator
family: optim
doc: Adds a share of each gradient to a total that starts as param.
without: lr
params:
  dampening: {each: [0.0, 0.25, 0.9, 1.0]}
expr: |
  for grad in grads:
    param = param + (1 - dampening) * grad
  param
