op: instance_norm_update
doc: The running statistics that instance_norm updates in place, averaged over the batch.
family: _channel_norm
backward: false
inputs:
  input: [N, C, IMAGE]
  running_mean: [C]
  running_var: {shape: [C], domain: [0, inf], confined: true}
params:
  momentum: {each: [0.1, 0.75, 0.0, 1.0]}
require: prod(IMAGE) > 1
terms: N * prod(IMAGE)
expr: |
  kept = [clone(running_mean), clone(running_var)]
  _y = instance_norm(input, *kept, momentum=momentum)
  kept
formula: |
  axes = range(2, input.ndim)
  seen = [mean(input, dim=[0, *axes]), mean(var(input, dim=axes), dim=0)]
  [(1 - momentum) * old + momentum * new for old, new in zip([running_mean, running_var], seen)]
