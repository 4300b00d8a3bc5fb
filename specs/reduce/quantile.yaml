op: quantile
family: _quantile
# The slope in q is the difference of two neighbours, which at a whole rank are one element.
formula: |
  y = quantile(x, q, dim, keepdim, interpolation)
  shares = q + sum(zeros_like(detach(x)))
  zero = reshape(shares - detach(shares), [*shares.shape, *[1] * (y.ndim - shares.ndim)])
  y + (zero - zero * 1) * detach(where(isfinite(y), abs(y), 0)) * span(x.shape, dim)
# Torch subtracts an infinity from itself, and leaves open which of tied values it takes.
truth: |
  q = clamp(q + sum(zeros_like(detach(x))), 0, 1)  # the slopes at 0 and 1 are sought on both sides
  rows = flatten(x) if dim is None or x.ndim == 0 else movedim(x, dim, -1)
  last = rows.shape[-1] - 1  # where a NaN is sorted to
  rank = where(any(isnan(rows), dim=-1, keepdim=True), last, q * full_like(detach(rows[..., :1]), last))
  rank = ceil(rank) if interpolation == "higher" else round(rank) if interpolation == "nearest" else rank
  rank = floor(rank) if interpolation == "lower" else rank
  ranked = sort(rows, stable=True)[0]
  low, high = [gather(ranked, -1, to(place, dtype=dtype("int64"))) for place in (floor(rank), ceil(rank))]
  share = rank - floor(rank)
  y = (low + high) / 2 if interpolation == "midpoint" else where(share == 0, low, (1 - share) * low + share * high)
  reshape(movedim(y + 0 * q, -1, 0), quantile(detach(x), q, dim, keepdim).shape)  # q feeds a NaN too
