op: i1
family: _bessel
dtypes: [float32, float64, int64]  # in a half type torch has no backward, and so no result of its own
# Torch overflows as soon as exp(x) does, and is NaN at inf.
truth: |
  is_far = (abs(x) > 700) & isfinite(x)
  far = abs(where(is_far, x, 700))
  fixed = detach(far)
  grown = sign(detach(x)) * exp(fixed + log(i1e(fixed)) + (far - fixed) * (i0e(fixed) / i1e(fixed) - 1 / fixed))
  where(isinf(x), x * abs(x), where(is_far, grown, i1(where(abs(x) > 700, 0, x))))
