op: ops_of_mul
family: structure
expr: x * y
structure:
  - name: one mul
    subjects: [engine, torch, jax, tinygrad]
    forward: {op_count: 1, ops: {mul: 1}, tensors: 3}
    backward: {op_count: 2, ops: {mul: 2}}
  - name: one multiply
    subjects: jittor
    forward: {op_count: 1, ops: {binary.multiply: 1}, tensors: 3}
