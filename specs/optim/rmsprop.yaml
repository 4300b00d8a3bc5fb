op: rmsprop
family: optim
dtypes: [bfloat16, float32, float64, complex]
params:
  alpha: {each: [0.99, 0.75, 0.0]}
  eps: {each: [1e-8, 0.1]}
  weight_decay: {each: [0.0, 0.1]}
  momentum: {each: [0.0, 0.9]}
  centered: {each: [false, true]}
  maximize: {each: [false, true]}
require: alpha > 0 or not centered  # the variance of one gradient is only rounding, of either sign
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
  - {why: momentum is negative, params: {momentum: -0.5}}
formula: |
  squares, velocity, average = [zeros_like(param) for state in range(3)]
  for grad in grads:
    grad = -grad if maximize else grad
    if weight_decay:
      grad = grad + weight_decay * param
    squares = alpha * squares + (1 - alpha) * grad * grad
    average = average + (1 - alpha) * (grad - average)
    scale = sqrt(squares - average * average if centered else squares) + eps
    velocity = momentum * velocity + grad / scale
    param = param - lr * velocity
  param, squares, *([velocity] if momentum else []), *([average] if centered else [])
variants:
  - name: an infinite average stays infinite  # torch subtracts it from itself
    expr: |
      results = rmsprop(param, grads, lr=lr, alpha=alpha, eps=eps, weight_decay=weight_decay,
        momentum=momentum, centered=centered, maximize=maximize)
      average = 0
      for grad in grads:
        grad = (-grad if maximize else grad) + (weight_decay * param if weight_decay else 0)
        average = alpha * average + (1 - alpha) * grad
      (*results[:-1], where(isinf(average), average, results[-1])) if centered else results
