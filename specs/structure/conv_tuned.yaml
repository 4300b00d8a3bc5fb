op: conv_tuned
family: structure
doc: Both gradients of a convolution go to the tuned routine, which agrees with the plain kernels.
inputs:
  input: [4, 8, 12, 12]
  weight: [16, 8, 3, 3]
terms: 72
expr: conv2d(input, weight, padding=1)
structure:
  - name: tuned in both gradients
    subjects: engine:fused
    against: untuned
    forward: {routines: {conv: 1}}
    backward: {routines: {conv_input: 1, conv_weight: 1}}
  - name: nothing is tuned
    subjects: engine:untuned
    forward: {tuned: 0}
    backward: {tuned: 0}
  - name: one op for both gradients
    subjects: torch
    backward: {op_count: 1, ops: {convolution_backward: 1}}
