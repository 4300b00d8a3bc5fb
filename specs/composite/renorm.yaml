op: renorm
family: composite
light: true
dtypes: [floats, complex]
signature: x, p, dim, maxnorm
sizes:
  S: {each: [[4, 4], [3, 19], [6, 1], [2, 3, 5]], long: [[3, 1025]], empty: [[0, 3]], up_to: 512}
params:
  p: {each: [2.0, 1.0, 3.0]}
  dim: {each: [0, 1, -1]}
  maxnorm: {each: [2.25, 0.375, 0.0]}
terms: prod(S) // max(span(S, dim), 1)
values: [singular, all_zero, constant, negative, tiny, wide, large, nan_first, inf_last, offset,
         huge, nan_last, minus_inf_first, minus_zero]
long_values: [ordinary]
skip_values:
  masked: &unmasked This op takes no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
formula: |
  norms = vector_norm(x, ord=p, dim=[*range(dim % x.ndim), *range(dim % x.ndim + 1, x.ndim)], keepdim=True)
  x * where(norms > maxnorm, maxnorm / (norms + 1e-7), 1)
invalid:
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
  - {why: maxnorm is negative, params: {maxnorm: -1.0}}
