op: margin_ranking_loss
family: _margin
promotes: true
signature: input1, input2, target, margin=0.0, reduction="mean"
inputs:
  input1: S
  input2: S
  target: {shape: S, among: [1, -1], grad: false}
mixed_precision: [target]
params:
  margin: {each: [0.0, 1.0, -0.5]}
  reduction: {each: [mean, sum, none]}
terms: 1 if reduction == "none" else prod(S)
invalid:
  - {why: the shapes differ, sizes: {S: [2, 3]}, shapes: {input2: [3, 2]}}
  - {why: there is no such reduction, params: {reduction: median}}
