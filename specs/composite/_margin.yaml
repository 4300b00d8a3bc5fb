# As `_loss`, on fewer sizes: no kernel of these losses is tuned by size.
family: _margin
extends: _loss
light: true
sizes:
  S: {each: [[], [1], [19], [9, 11], [2, 3, 5]], long: [[4097], [3, 12289]], empty: [[0]], also: [[2, 3, 4, 5], [2, 3, 1, 2, 3]], up_to: 512}
values: [singular, all_zero, ties, negative, both_signs, tiny, wide, overflow, huge, nan_first,
         inf_last, minus_inf_first, one_zero, offset, nan_last, minus_zero]
long_values: [same_sign]
