op: adam
family: optim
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
