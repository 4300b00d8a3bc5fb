# A batch of N rows of width I, and layers of width H.
family: _layers
extends: composite
light: true  # the ops that these are built of have every case in every dtype
sizes:
  N: {each: [1, 3], empty: [0], up_to: 512}
  I: {each: [1, 4, 5], long: [300], up_to: 4096}
  H: {each: [1, 4], up_to: 128}
skip_values:
  masked: &unmasked These ops take no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
long_values: [ordinary]
