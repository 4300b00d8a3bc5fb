op: ops_of_sub
family: structure
expr: x - y
structure:
  - name: one sub
    subjects: [engine, torch, jax]
    forward: {op_count: 1, ops: {sub: 1}, tensors: 3}
  - name: one subtract
    subjects: jittor
    forward: {op_count: 1, ops: {binary.subtract: 1}, tensors: 3}
  - name: a negation and an add in one kernel
    subjects: tinygrad
    forward: {op_count: 2, ops: {mul: 1, add: 1}, kernels: 1}
