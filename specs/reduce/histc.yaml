op: histc
family: reduce
signature: x, bins=100, min=0, max=0
dtypes: [float32, float64]
exact: true
backward: false
sizes:
  S: {each: [[], [19], [9, 11], [2, 3, 5]], long: [[4097]], empty: [[0]], up_to: 512}
inputs:
  # On a coarse lattice many values lie on an edge, and every formula finds the same bin.
  x: {shape: S, domain: [-inf, inf], confined: true, multiple_of: 0.0625}
params:
  bins: {each: [4, 1, 7, 64]}
  min, max: {each: [[-2, 2], [0, 0], [0.5, 1.375], [-4096, 4096]]}
terms: 1
points: [min, max, (min + max) / 2]
values: [singular, halves, constant, ties, all_zero, wide]
long_values: [ordinary, wide]
skip_values:
  masked: &finite A range that is taken from the data must be finite.
  masked_row: *finite
cases:
  - {values: {x: [.nan, .inf, -.inf, 1, 2]}, params: {bins: 4, min: -2, max: 2}}
invalid:
  - {why: min is above max, params: {min: 2, max: 1}}
  - {why: there are no bins, params: {bins: 0}}
