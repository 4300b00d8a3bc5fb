op: ops_of_matmul
family: structure
inputs:
  x: [3, 4]
  y: [4, 5]
terms: 4
expr: x @ y
structure:
  - name: one matmul
    subjects: engine
    forward: {op_count: 1, ops: {matmul: 1}, tensors: 3}
    backward: {ops: {matmul: 2}}
  - name: one mm
    subjects: torch
    forward: {op_count: 1, ops: {mm: 1}, tensors: 3}
    backward: {ops: {mm: 2}, kernels: 2}
  - name: one dot_general
    subjects: jax
    forward: {op_count: 1, ops: {dot_general: 1}, tensors: 3}
    backward: {ops: {dot_general: 2}}
  - name: XLA makes one kernel
    subjects: jax:jit
    forward: {kernels: 1, largest_buffer: 15}
  - name: a mul and a reduce in one kernel
    subjects: tinygrad
    forward: {ops: {mul: 1, reduce: 1}, kernels: 1}
  - name: a multiply and a sum in one kernel
    subjects: jittor
    forward: {ops: {binary.multiply: 1, reduce.add: 1}, kernels: 1}
