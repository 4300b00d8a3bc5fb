op: adaptive_max_pool3d
family: _adaptive
sizes:
  RANK: 3
signature: input, output_size, return_indices=False
exact: true
params:
  return_indices: {each: [false, true]}
more_values: [masked]
long_values: [ordinary]
