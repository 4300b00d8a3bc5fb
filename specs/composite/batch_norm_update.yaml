op: batch_norm_update
doc: The running statistics after a training step, which batch_norm updates in place.
family: _channel_norm
backward: false
inputs:
  input: [N, C, IMAGE]
  running_mean: [C]
  running_var: {shape: [C], domain: [0, inf], confined: true}
params:
  momentum: {each: [0.1, 0.75, 0.0, 1.0]}
require: N * prod(IMAGE) > 1
mixed_precision: [[running_mean, running_var]]
terms: N * prod(IMAGE)
expr: |
  kept = [clone(running_mean), clone(running_var)]
  _y = batch_norm(input, *kept, training=True, momentum=momentum)
  kept
formula: |
  axes = [0, *range(2, input.ndim)]
  seen = [mean(input, dim=axes), var(input, dim=axes)]
  [(1 - momentum) * old + momentum * new for old, new in zip([running_mean, running_var], seen)]
