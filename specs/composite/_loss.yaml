# A loss for each element, then a reduction.
family: _loss
extends: composite
sizes:
  S:
    each: [[], [1], [19], [4, 4], [9, 11], [2, 3, 5], [2, 3, 1, 2, 4]]
    long: [[1025], [300, 3], [65537]]
    empty: [[0], [2, 0, 3]]
    also: [[2, 3, 4, 5], [2, 3, 2, 2, 3, 2]]
    up_to: 16384
inputs:
  input: S
  target: S
params:
  reduction: {each: [mean, sum, none]}
terms: 1 if reduction == "none" else prod(S)
more_values: [halves]
skip_values:
  masked: &unmasked These ops take no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
invalid:
  - {why: the shapes differ, sizes: {S: [2, 3]}, shapes: {target: [3, 2]}}
  - {why: there is no such reduction, params: {reduction: median}}
