# L queries attend to S keys of width E, and gather values of width V.
family: _attention
extends: composite
sizes:
  B: {each: [[], [2], [1, 2], [2, 2]], up_to: 64}
  L: {each: [1, 3, 4], long: [65], up_to: 4096}
  S: {each: [1, 4, 5], long: [513], up_to: 4096}
  E, V: {each: [[1, 2], [4, 4], [5, 3]], long: [[65, 65]], up_to: 256}
  MASK: [[L, S], [B, L, S], [1, S]]
more_values: [masked_start]
skip_values:
  masked: masked_row scatters -inf as well.
