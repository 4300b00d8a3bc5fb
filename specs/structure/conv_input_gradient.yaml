op: conv_input_gradient
family: structure
doc: An input gradient has more elements than either buffer that it reads, and must stay in them.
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
