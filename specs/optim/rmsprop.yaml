op: rmsprop
family: optim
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
