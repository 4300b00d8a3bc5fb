op: multi_dot
family: linalg
sizes:
  CHAIN:
    - [[N, N], [N, N], [N, 3]]
    - [[3, N], [N, 2]]
    - [[2, N], [N, 4], [4, N]]
    - [[7, 2], [2, N], [N, 1]]
    - [[N], [N, 3], [3, 2]]
    - [[2, N], [N, 3], [3]]
    - [[N], [N, N], [N]]
    - [[2, 6], [6, N], [N, 5], [5, 2], [2, 3]]
inputs:
  tensors: {shapes: CHAIN}
terms: N + 6
# No infinity: whether it meets its opposite depends on the order of the products.
values: [singular, one_zero, zeros, all_zero, negative, small, tiny, large, offset, nan_first, nan_last,
         minus_zero]
invalid:
  - {why: the inner sizes differ, shapes: {tensors: [[2, 3], [4, 2]]}}
  - {why: a tensor in the middle has one axis, shapes: {tensors: [[2, 3], [3], [3, 2]]}}
