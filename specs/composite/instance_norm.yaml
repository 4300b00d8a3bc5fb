op: instance_norm
family: _channel_norm
signature: input, running_mean=None, running_var=None, weight=None, bias=None, use_input_stats=True, momentum=0.1, eps=1e-5
inputs:
  input: [N, C, IMAGE]
  running_mean: {shape: [C], when: not use_input_stats, grad: false}
  running_var: {shape: [C], when: not use_input_stats, grad: false, domain: [0, inf], confined: true}
  weight: {shape: [C], optional: true}
  bias: {shape: [C], optional: true}
params:
  use_input_stats: {each: [true, false]}
  eps: {each: [1e-5, 1e-8, 0.1]}
require: prod(IMAGE) > 1
mixed_precision: [[running_mean, running_var, weight, bias]]
terms: prod(IMAGE) if use_input_stats else 2
# Torch has the faults of its batch_norm here.
truth: &steps |
  if use_input_stats and running_mean is not None:
      _y = instance_norm(input, running_mean, running_var, momentum=momentum)  # updates them
  (group_norm(input, input.shape[1], weight, bias, eps) if use_input_stats
   else batch_norm(input, running_mean, running_var, weight, bias, eps=eps))
formula: *steps
invalid:
  - {why: one value an image has no variance, sizes: {IMAGE: [1]}, params: {use_input_stats: true}}
