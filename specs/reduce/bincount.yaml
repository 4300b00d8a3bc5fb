op: bincount
family: reduce
signature: x, weights=None, minlength=0
dtypes: [float32, float64]
backward: false
sizes:
  N: {each: [1, 7, 40], long: [4097], empty: [0], up_to: 16384}
  TOP: [1, 5, 300]
inputs:
  x: {shape: [N], kind: index, below: TOP}
  weights: {shape: [N], optional: true, when: N > 0}
params:
  minlength: {each: [0, 3, 12]}
terms: N
skip_values:
  masked: &unmasked This op takes no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
invalid:
  - {why: the input has two axes, shapes: {x: [2, 3]}, omit: [weights]}
  - {why: a weight is missing, shapes: {x: [3], weights: [2]}}
vmap: false  # the shape of the result depends on the values
