op: hinge_embedding_loss
family: _margin
signature: input, target, margin=1.0, reduction="mean"
inputs:
  target: {among: [1, -1], grad: false}
mixed_precision: [target]
params:
  margin: {each: [1.0, 2.5, 0.0]}
points: [margin]
