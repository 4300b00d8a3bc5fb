op: adam
family: optim
dtypes: [bfloat16, float32, float64, complex]
params:
  betas: {each: [[0.9, 0.999], [0.5, 0.75], [0.0, 0.9], [0.8, 0.0]]}
  eps: {each: [1e-8, 0.1]}
  weight_decay: {each: [0.0, 0.1]}
  amsgrad: {each: [false, true]}
  maximize: {each: [false, true]}
  decoupled_weight_decay: {each: [true], optional: true}
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
  - {why: eps is negative, params: {eps: -0.1}}
  - {why: a beta is one, params: {betas: [0.9, 1.0]}}
formula: |
  average, squares, peak = [zeros_like(param) for state in range(3)]
  for step, grad in zip(range(1, len(grads) + 1), grads):
    grad = -grad if maximize else grad
    if decoupled_weight_decay:
      param = param * (1 - lr * weight_decay)
    elif weight_decay:
      grad = grad + weight_decay * param
    average = average + (1 - betas[0]) * (grad - average)
    squares = betas[1] * squares + (1 - betas[1]) * grad * grad
    peak = maximum(peak, squares) if amsgrad else squares
    scale = sqrt(peak / (1 - betas[1] ** step)) + eps
    param = param - lr / (1 - betas[0] ** step) * average / scale
  (param, average, squares, peak)[:3 + amsgrad]
variants:
  - name: an infinite average stays infinite  # torch subtracts it from itself
    expr: |
      results = adam(param, grads, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
        amsgrad=amsgrad, maximize=maximize, decoupled_weight_decay=decoupled_weight_decay)
      average = 0
      for grad in grads:
        grad = -grad if maximize else grad
        if weight_decay and not decoupled_weight_decay:
          grad = grad + weight_decay * param
        average = betas[0] * average + (1 - betas[0]) * grad
      (results[0], where(isinf(average), average, results[1]), *results[2:])
  - name: decay makes an infinite parameter NaN  # when it is subtracted, as in the paper
    expr: |
      results = adam(param, grads, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
        amsgrad=amsgrad, maximize=maximize, decoupled_weight_decay=decoupled_weight_decay)
      (results[0] + (param - param) if weight_decay else results[0], *results[1:])
