op: adagrad
family: optim
dtypes: [bfloat16, float32, float64, complex]
params:
  lr_decay: {each: [0.0, 0.5]}
  weight_decay: {each: [0.0, 0.1]}
  initial_accumulator_value: {each: [0.0, 0.5]}
  eps: {each: [1e-10, 0.1]}
  maximize: {each: [false, true]}
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
  - {why: the accumulator starts below zero, params: {initial_accumulator_value: -1.0}}
formula: |
  squares = full_like(param, initial_accumulator_value)
  for done, grad in zip(range(len(grads)), grads):
    grad = -grad if maximize else grad
    if weight_decay:
      grad = grad + weight_decay * param
    squares = squares + grad * grad
    param = param - lr / (1 + done * lr_decay) * grad / (sqrt(squares) + eps)
  param, squares
