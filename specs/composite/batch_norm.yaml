op: batch_norm
doc: Training here has no running statistics; batch_norm_update checks those.
family: _channel_norm
signature: input, running_mean, running_var, weight=None, bias=None, training=False, /, momentum=0.1, eps=1e-5
inputs:
  input: [N, C, IMAGE]
  running_mean: {shape: [C], when: not training, grad: false}
  running_var: {shape: [C], when: not training, grad: false, domain: [0, inf], confined: true}
  weight: {shape: [C], optional: true}
  bias: {shape: [C], optional: true}
params:
  training: {each: [true, false]}
  eps: {each: [1e-5, 1e-8, 0.1]}
require: not training or N * prod(IMAGE) > 1
mixed_precision: [[running_mean, running_var, weight, bias]]
terms: N * prod(IMAGE) if training else 2
# Torch folds the weight into the statistics, so an infinite one gives NaN. Its backward misreads
# strided weights and statistics, and has no derivative for a bias without a weight.
truth: &steps |
  if training and running_mean is not None:
      y = batch_norm(input, running_mean, running_var, None, None, True, momentum)  # updates them
  x = movedim(input, 1, -1)
  axes = range(x.ndim - 1)
  centred = x - (mean(x, dim=axes) if training else running_mean)
  y = centred * rsqrt((mean(centred * centred, dim=axes) if training else running_var) + eps)
  y = y if weight is None else y * weight
  movedim(y if bias is None else y + bias, -1, 1)
formula: *steps
invalid:
  - {why: one value a channel has no variance, sizes: {N: 1, IMAGE: []}, params: {training: true}}
skip_layouts:
  - of: [running_mean, running_var]
    layout: stepped
    reason: Torch's backward reads stray memory, which differs from run to run.
