family: linalg
extends: _base
dtypes: [float32, float64, complex]
sizes:
  BATCH: {each: [[], [2]], also: [[2, 1, 3]], empty: [[0]], up_to: 128}
  # LAPACK works in blocks of 32 or 64, and changes its method at 25 and at 128.
  N: {each: [1, 2, 3, 4, 7], also: [5], long: [131], empty: [0], up_to: 128}
inputs:
  A: {shape: [BATCH, N, N], matrix: general}
# Triggers go on the largest call. That has no batch, so a framework without batches meets them.
require: N != 7 or not BATCH
terms: N
values: [ill_conditioned, nearly_rank_one, rank_deficient, low_rank, repeated_values, diagonal,
         zero_pivot, tiny_pivot, tiny_norm, huge_norm, unread_triangle, ties, zeros, all_zero]
long_values: [ordinary]
invalid:
  - {why: the matrix is not square, shapes: {A: [2, 3]}}
  - {why: the input has one axis, shapes: {A: [3]}}
starter: |
  # The family gives A[..., N, N]. Delete expr if torch has an op of this name.
  expr: A @ A - A
