op: i0
family: _bessel
# Torch overflows as soon as exp(x) does, and is NaN at inf.
truth: |
  is_far = (abs(x) > 700) & isfinite(x)
  far = abs(where(is_far, x, 700))
  fixed = detach(far)
  grown = exp(fixed + log(i0e(fixed)) + (far - fixed) * (i1e(fixed) / i0e(fixed)))
  where(isinf(x), x * x, where(is_far, grown, i0(where(abs(x) > 700, 0, x))))
