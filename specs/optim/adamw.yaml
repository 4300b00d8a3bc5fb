op: adamw
family: optim
dtypes: [bfloat16, float32, float64, complex]
params:
  betas: {each: [[0.9, 0.999], [0.5, 0.75], [0.0, 0.9], [0.8, 0.0]]}
  eps: {each: [1e-8, 0.1]}
  weight_decay: {each: [0.01, 0.0, 0.3]}
  amsgrad: {each: [false, true]}
  maximize: {each: [false, true]}
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
  - {why: weight_decay is negative, params: {weight_decay: -0.1}}
  - {why: a beta is one, params: {betas: [1.0, 0.999]}}
formula: |
  adam(param, grads, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay, amsgrad=amsgrad,
       maximize=maximize, decoupled_weight_decay=True)
variants:
  - name: an infinite average stays infinite  # torch subtracts it from itself
    expr: |
      results = adamw(param, grads, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
        amsgrad=amsgrad, maximize=maximize)
      average = 0
      for grad in grads:
        grad = -grad if maximize else grad
        average = betas[0] * average + (1 - betas[0]) * grad
      (results[0], where(isinf(average), average, results[1]), *results[2:])
  - name: decay makes an infinite parameter NaN  # when it is subtracted, as in the paper
    expr: |
      results = adamw(param, grads, lr=lr, betas=betas, eps=eps, weight_decay=weight_decay,
        amsgrad=amsgrad, maximize=maximize)
      (results[0] + (param - param) if weight_decay else results[0], *results[1:])
