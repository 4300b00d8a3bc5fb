family: _quantile
extends: _ranked
signature: x, q, dim=None, keepdim=False, interpolation="linear"
dtypes: [float32, float64]
sizes:
  Q: {each: [[], [5]], long: [[101]]}
inputs:
  x: S
  # On a coarse lattice the rank q * (n - 1) is exact, so every formula rounds it the same way.
  q: {shape: Q, domain: [0, 1], confined: true, multiple_of: 0.015625, scalar: true}
params:
  dim: {each: [null, 0, 1, -1]}
  keepdim: {each: [false, true]}
  interpolation: {each: [linear, lower, higher, nearest, midpoint]}
require: prod(S) > 0
terms: 2
values: [singular, one_zero, ties, negative, tiny, huge, offset, nan_first, inf_last,
         minus_inf_first, nan_last, minus_zero, barely_normal]
skip_values:
  masked: &tied Any of several infinities may get the gradient, and no probe can tell them apart.
  masked_row: *tied
invalid:
  - {why: q is above 1, values: {q: 1.5}}
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
  - {why: there is no such interpolation, params: {interpolation: cubic}}
