op: prod
family: reduce
dtypes: [all, complex]
params:
  dim: {each: [0, 1, 2, -1, -2, -3], optional: true}
  keepdim: {each: [false, true], when: dim is not None}
more_values: [minute]
skip_values:
  masked: &unmasked It takes no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
long_values: [near_unit]
# Torch's gradient divides by each element, which fails at inf and NaN and after an overflow.
truth: |
  rows = sum(x[..., None], dim=-1)  # widens integers
  rows = reshape(rows, [prod(x.shape)]) if dim is None or not x.ndim else movedim(rows, dim, 0)
  product = ones_like(sum(rows, dim=0))
  for level in range(25):
    length = rows.shape[0]
    if length % 2:
      product = product * rows[-1]
    if length:
      rows = rows[:length - 1:2] * rows[1::2]
  reshape(product, sum(x, dim=dim, keepdim=keepdim or False).shape)
