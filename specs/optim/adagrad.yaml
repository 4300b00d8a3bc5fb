op: adagrad
family: optim
params:
  lr_decay: {each: [0.0, 0.5]}
  weight_decay: {each: [0.0, 0.1]}
  initial_accumulator_value: {each: [0.0, 0.5]}
  eps: {each: [1e-10, 0.1]}
  maximize: {each: [false, true]}
invalid:
  - {why: lr is negative, params: {lr: -0.1}}
  - {why: the accumulator starts below zero, params: {initial_accumulator_value: -1.0}}
