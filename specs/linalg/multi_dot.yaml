op: multi_dot
family: linalg
sizes:
  CHAIN:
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
values: [zeros, all_zero, small, large]
invalid:
  - {why: the inner sizes differ, shapes: {tensors: [[2, 3], [4, 2]]}}
  - {why: a tensor in the middle has one axis, shapes: {tensors: [[2, 3], [3], [3, 2]]}}
