# Rows of width D, with or without a batch.
family: _embeddings
extends: composite
light: true
sizes:
  B: {each: [[], [1], [6]], long: [[300]], empty: [[0]], up_to: 256}
  D: {each: [1, 4, 19], long: [1025], up_to: 512}
skip_values:
  masked: &unmasked These ops take no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
long_values: [ordinary]
values: [singular, all_zero, ties, equal, negative, tiny, wide, overflow, nan_first, inf_last,
         one_zero, halves, offset, huge, nan_last, minus_inf_first, minus_zero]
