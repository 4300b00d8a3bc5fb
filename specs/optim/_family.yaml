# Several steps from a fresh state. An op returns the parameter, then the state.
family: optim
extends: _base
dtypes: [bfloat16, float32, float64]  # in float16 the usual eps is zero, and squares underflow
elementwise: true
backward: false
sizes:
  S: {each: [[], [19], [4, 4], [3, 5], [2, 3, 4], [2, 1, 3, 1, 2]], long: [[1025]], empty: [[0]], also: [[2, 3, 4, 5], [2, 3, 2, 2, 3, 2]], up_to: 16384}
  steps: {each: [1, 2, 3, 5], long: [20]}
inputs:
  param: S
  grads: {shapes: "[S] * steps"}
params:
  lr: {each: [0.1, 0.003, 1.0, 0.0]}
terms: steps
values: [singular, zeros, all_zero, equal, negative, opposite, small, tiny, barely_normal, denormal,
         large, huge, specials, nan_first, nan_last]
# Among many ordinary values, some gradient cancels its weight decay, and the step is then 0 / 0.
long_values: [same_sign]
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
starter: |
  # The family gives param, a list grads with one gradient a step, and lr.
  expr: |
    for grad in grads:
      param = param - lr * sign(grad)
    param
vmap: false  # an optimiser is an object that updates its parameters, and no function of them
