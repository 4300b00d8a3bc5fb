# One tensor, and one axis of it.
family: _along
extends: _base
sizes:
  S:
    each: [[], [1], [19], [4, 4], [3, 37], [18, 5], [3, 1], [2, 3, 5], [3, 3, 3], [2, 3, 1, 2, 4]]
    long: [[1025], [300, 3], [2, 4097], [65537]]
    empty: [[0], [0, 3], [2, 0, 3]]
    also: [[2, 3, 4, 5], [2, 3, 2, 2, 3, 2]]
    up_to: 131072
inputs:
  x: S
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
require: fits(dim, len(S))
terms: span(S, dim)
more_values: [masked, masked_row]
invalid:
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
  - {why: dim is before the first axis, shapes: {x: [2, 3]}, params: {dim: -3}}
