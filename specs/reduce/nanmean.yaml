op: nanmean
family: reduce
signature: x, dim=None, keepdim=False
more_values: [barely_normal, huge, specials]
skip_values:
  masked: &unmasked It takes no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
cases:
  - {params: {dim: 1, keepdim: false}, values: {x: [[.nan, .nan], [.nan, 2], [1, 3]]}}
