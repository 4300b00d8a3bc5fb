family: _trailing_norm
extends: composite
sizes:
  B: {each: [[], [1], [4], [2, 3]], long: [[300]], empty: [[0]], also: [[2, 3, 2], [2, 1, 3, 2, 2]], up_to: 32768}
  F: {each: [[1], [2], [4], [19], [3, 5], [2, 1, 3]], long: [[1025], [4097]], up_to: 16384}
skip_values:
  masked: &unmasked These ops take no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
