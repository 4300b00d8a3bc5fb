op: vecdot
family: linalg
dtypes: [floats, complex]
signature: x, y, dim=-1
sizes:
  K: {each: [1, 4, 19], long: [4097], empty: [0], up_to: 4096}
  X, Y: [[[K], [K]], [[3, K], [3, K]], [[2, 1, K], [3, K]], [[K], [2, K]], [[K, 2, 3], [K, 1, 3]]]
inputs:
  x: X
  y: Y
params:
  dim: {each: [-1, 0, -2]}
require: fits(dim, min(x.ndim, y.ndim)) and x.shape[dim] == y.shape[dim] and (dim < 0 or x.ndim == y.ndim)
terms: x.shape[dim]
values: [zeros, all_zero, small, large, offset, nan_first, inf_last, one_zero, tiny, huge, nan_last,
         minus_inf_first, minus_zero, barely_normal]
invalid:
  - {why: the lengths differ, shapes: {x: [3], y: [4]}, params: {dim: -1}}
