family: _channel_norm
extends: composite
sizes:
  N: {each: [1, 2, 3], long: [300], up_to: 512}
  C: {each: [1, 2, 3], up_to: 2048}
  IMAGE: {each: [[], [1], [3], [19], [3, 4], [2, 1, 3]], long: [[1025], [65, 33]], also: [[2, 3, 2, 2]], up_to: 16384}
skip_values:
  masked: &unmasked These ops take no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
