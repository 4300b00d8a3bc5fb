op: cumprod
family: reduce
dtypes: [all, complex]
without: keepdim
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
more_values: [minute]
skip_values:
  masked: &unmasked It takes no mask of -inf, and other triggers place an infinity.
  masked_row: *unmasked
long_values: [near_unit]
# Torch's gradient divides by each element, which fails at inf and NaN and after an overflow.
truth: |
  products = cumprod(x, dim=dim)
  if x.ndim and 0 < x.shape[dim] <= 64:
    rows = movedim(sum(x[..., None], dim=-1), dim, 0)  # widens integers
    products = [rows[0]]
    for step in range(1, x.shape[dim]):
      products = [*products, products[-1] * rows[step]]
    products = stack(products, dim=dim)
  products
