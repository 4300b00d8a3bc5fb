op: nanmean
family: reduce
signature: x, dim=None, keepdim=False
more_values: [huge, specials]
cases:
  - {params: {dim: 1, keepdim: false}, values: {x: [[.nan, .nan], [.nan, 2], [1, 3]]}}
