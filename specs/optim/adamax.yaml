op: adamax
family: optim
dtypes: [bfloat16, float32, float64, complex]
params:
  betas: {each: [[0.9, 0.999], [0.5, 0.75], [0.0, 0.9], [0.8, 0.0]]}
  eps: {each: [1e-8, 0.1]}
  weight_decay: {each: [0.0, 0.1]}
  maximize: {each: [false, true]}
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
  - {why: a beta is one, params: {betas: [1.0, 0.999]}}
formula: |
  average, peak = zeros_like(param), zeros_like(param)
  for step, grad in zip(range(1, len(grads) + 1), grads):
    grad = -grad if maximize else grad
    if weight_decay:
      grad = grad + weight_decay * param
    average = average + (1 - betas[0]) * (grad - average)
    peak = maximum(betas[1] * peak, abs(grad) + eps)
    param = param - lr / (1 - betas[0] ** step) * average / peak
  param, average, peak
variants:
  - name: an infinite average stays infinite  # torch subtracts it from itself
    expr: |
      results = adamax(param, grads, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
        maximize=maximize)
      average = 0
      for grad in grads:
        grad = (-grad if maximize else grad) + (weight_decay * param if weight_decay else 0)
        average = betas[0] * average + (1 - betas[0]) * grad
      (results[0], where(isinf(average), average, results[1]), *results[2:])
