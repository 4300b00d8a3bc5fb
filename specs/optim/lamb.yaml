op: lamb
family: optim
doc: Adam's update, scaled to the parameter's norm.
elementwise: false
params:
  betas: {each: [[0.9, 0.999], [0.5, 0.75], [0.0, 0.9]]}
  eps: {each: [1e-6, 0.1]}
  weight_decay: {each: [0.0, 0.1]}
expr: |
  average, squares = zeros_like(param), zeros_like(param)
  for step, grad in zip(range(1, len(grads) + 1), grads):
    average = betas[0] * average + (1 - betas[0]) * grad
    squares = betas[1] * squares + (1 - betas[1]) * grad * grad
    scale = sqrt(squares / (1 - betas[1] ** step)) + eps
    update = average / (1 - betas[0] ** step) / scale + weight_decay * param
    size, stride = sqrt(sum(param * param)), sqrt(sum(update * update))
    param = param - lr * where((size > 0) & (stride > 0), size / stride, 1) * update
  param, average, squares
