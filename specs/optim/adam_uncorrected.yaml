op: adam_uncorrected
family: optim
doc: Adam without bias correction.
params:
  betas: {each: [[0.9, 0.999], [0.5, 0.75], [0.0, 0.9]]}
  eps: {each: [1e-8, 0.1]}
  weight_decay: {each: [0.0, 0.1]}
expr: |
  average, squares = zeros_like(param), zeros_like(param)
  for grad in grads:
    if weight_decay:
      grad = grad + weight_decay * param
    average = betas[0] * average + (1 - betas[0]) * grad
    squares = betas[1] * squares + (1 - betas[1]) * grad * grad
    param = param - lr * average / (sqrt(squares) + eps)
  param, average, squares
