family: fft
extends: _base
dtypes: [float32, float64, complex]  # torch transforms no half type on the CPU
main_dtype: complex64
sizes:
  S:
    # A kernel has a path for powers of two, one for small factors, and Bluestein's for the rest.
    each: [[1], [2], [7], [16], [97], [3, 12], [15, 4], [2, 5, 9], [2, 8, 3]]
    long: [[1024], [1031], [3, 1000], [1088], [1155], [2048], [2310], [4096], [16384], [12289]]
    also: [[2, 3, 4, 5], [2, 1, 3, 2, 4]]
    up_to: 4096
inputs:
  x: {shape: S, terms: "n or span(S, dim)"}
signature: x, n=None, dim=-1, norm=None
params:
  n: {each: [1, 4, 13, 30], also: [1031, 1155], optional: true}  # the axis is cut or padded to it
  dim: {each: [0, 1, -2], optional: true}
  norm: {each: [backward, ortho, forward], optional: true}
require: fits(dim, len(S))
terms: n or span(S, dim)
normwise: dim
values: [singular, one_zero, all_zero, constant, tiny, huge, offset, levels, negative, minus_zero]
long_values: [ordinary]
invalid:
  - {why: n is zero, shapes: {x: [4]}, params: {n: 0}, omit: [dim]}
  - {why: dim is past the last axis, shapes: {x: [2, 4]}, params: {dim: 2}}
  - {why: norm is unknown, params: {norm: unitary}}
starter: |
  # The family gives x, n, dim and norm. Delete expr if torch has an op of this name.
  expr: abs(fft(x, n=n, dim=dim, norm=norm))
