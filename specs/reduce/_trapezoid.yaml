family: _trapezoid
extends: _ranked
signature: y, /, x, dx, dim=-1  # torch takes x or dx, and no default for the other
sizes:
  X: [S, "[S[dim]] if S and fits(dim, len(S)) else []"]
inputs:
  y: S
  x: {shape: X, optional: true}
params:
  dx: {each: [1.0, -0.3], when: x is None}
  dim: {each: [0, 1, -1, -3]}
require: len(S) > 0
terms: span(S, dim)
skip_values:
  masked: &unmasked This op takes no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
invalid:
  - {why: dim is past the last axis, shapes: {y: [2, 3]}, params: {dim: 2}, omit: [x]}
  - {why: x has another length, shapes: {y: [2, 5], x: [4]}, params: {dim: 1}}
