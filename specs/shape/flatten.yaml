op: flatten
family: shape
dtypes: [all, complex]
signature: x, start_dim=0, end_dim=-1
params:
  start_dim: {each: [0, 1, 2, -1, -2], optional: true}
  end_dim: {each: [0, 1, 3, -1, -2], optional: true}
require:
  - fits(start_dim, len(S)) and fits(end_dim, len(S))
  - start_dim % max(len(S), 1) <= end_dim % max(len(S), 1)
invalid:
  - {why: the start is after the end, shapes: {x: [2, 3, 4]}, params: {start_dim: 2, end_dim: 1}}
