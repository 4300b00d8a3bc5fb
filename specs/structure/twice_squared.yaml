op: twice_squared
family: structure
doc: A custom op. The engine's compiling executors have it as C source, with its gradient.
generated: true
elementwise: true
second_order: false
sizes:
  S: {each: [[7], [], [4, 4], [2, 3, 5]], long: [[1025], [4097, 2], [65537]], empty: [[0, 2]]}
inputs:
  x: S
values: [singular, halves, constant, ties, negative, small, tiny, denormal, overflow, large, huge,
         offset, specials, nan_first, nan_last]
long_values: [ordinary]
expr: 2 * x * x
structure:
  - name: one custom op
    subjects: "engine:*"
    against: numeric
    forward: {op_count: 1, ops: {twice_squared: 1}, kernels: 1}
