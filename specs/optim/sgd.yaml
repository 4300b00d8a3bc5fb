op: sgd
family: optim
dtypes: [bfloat16, float32, float64, complex]
params:
  momentum: {each: [0.0, 0.9, 0.5]}
  dampening: {each: [0.0, 0.25]}
  weight_decay: {each: [0.0, 0.1]}
  nesterov: {each: [false, true]}
  maximize: {each: [false, true]}
require: not nesterov or (momentum > 0 and dampening == 0)
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
  - {why: momentum is negative, params: {momentum: -0.5, nesterov: false}}
  - {why: nesterov has no momentum, params: {nesterov: true, momentum: 0.0, dampening: 0.0}}
  - {why: nesterov is dampened, params: {nesterov: true, momentum: 0.9, dampening: 0.25}}
formula: |
  velocity = None
  for grad in grads:
    grad = -grad if maximize else grad
    if weight_decay:
      grad = grad + weight_decay * param
    velocity = grad if velocity is None else momentum * velocity + (1 - dampening) * grad
    if momentum:
      grad = grad + momentum * velocity if nesterov else velocity
    param = param - lr * grad
  (param, velocity) if momentum else param
