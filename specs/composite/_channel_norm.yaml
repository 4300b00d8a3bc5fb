family: _channel_norm
extends: composite
sizes:
  N: {each: [1, 2, 3], long: [300]}
  C: [1, 2, 3]
  IMAGE: {each: [[], [1], [3], [19], [3, 4], [2, 1, 3]], long: [[1025], [65, 33]]}
skip_values:
  masked: &unmasked These ops take no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
