# L tokens of width 2 * PAIRS. A pair is two neighbours if interleaved, and else one of each half.
family: _rotary
extends: composite
sizes:
  B: {each: [[2], [1, 3], [2, 2]], up_to: 32}
  L: {each: [1, 3, 5], long: [257], empty: [0], up_to: 512}
  PAIRS: {each: [1, 3, 4], long: [64], up_to: 128}
values: [singular, one_zero, negative, tiny, large, nan_last, inf_first, offset, huge,
         minus_inf_last, minus_zero, barely_normal]
long_values: [ordinary]
skip_values:
  masked: &unmasked These ops take no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
