op: conv_kernels
family: structure
doc: A 3x3 convolution from 16 to 32 channels is one kernel, whose windows are plain strides.
inputs:
  input: [1, 16, 10, 10]
  weight: [32, 16, 3, 3]
terms: 144
expr: conv2d(input, weight)
structure:
  - name: one kernel with one view on each load
    subjects: ["engine:*", tinygrad]
    forward: {kernels: 1, loads: 2, views_per_load: 1, in_bounds: true, buffers: 1}
  - name: one kernel
    subjects: [torch, jittor]
    forward: {kernels: 1, buffers: 1}
  - name: one convolution
    subjects: jax
    forward: {op_count: 1, ops: {conv_general_dilated: 1}}
    backward: {ops: {conv_general_dilated: 2}}
