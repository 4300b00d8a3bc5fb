op: conv_input_gradient
family: structure
doc: The windows of an input gradient hang over the edge, and must be masked, not read.
inputs:
  input: [1, 1, 3, 3]
  weight: {shape: [1, 1, 2, 2], grad: false}
terms: 4
expr: conv2d(input, weight)
structure:
  - name: reads within its buffers in one view
    subjects: "engine:*"
    backward: {kernels: 1, in_bounds: true, views_per_load: 1}
  - name: reads within its buffers in two or three views
    subjects: tinygrad
    backward: {kernels: 1, in_bounds: true, views_per_load: {min: 2, max: 3}}
