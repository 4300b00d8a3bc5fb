op: ops_of_logical_and
family: structure
dtypes: int32
backward: false
expr: logical_and(x, y)
structure:
  - name: two casts and the op
    subjects: engine
    values: &both {x: [0, 0, 2, -3], y: [0, 5, 0, 4]}
    forward: {op_count: 3, ops: {cast: 2, bitwise_and: 1}, tensors: 5}
  - name: two comparisons with zero and the op
    subjects: jax
    values: *both
    forward: {op_count: 3, ops: {ne: 2, and: 1}, tensors: 5}
  - name: the kernel casts for itself
    subjects: torch
    values: *both
    forward: {op_count: 1, ops: {logical_and: 1, _to_copy: 0}}
