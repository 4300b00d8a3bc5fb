op: i1
family: _bessel
# Torch overflows as soon as exp(x) does, and is NaN at inf.
truth: |
  is_far = (abs(x) > 700) & isfinite(x)
  far = abs(where(is_far, x, 700))
  fixed = detach(far)
  grown = sign(detach(x)) * exp(fixed + log(i1e(fixed)) + (far - fixed) * (i0e(fixed) / i1e(fixed) - 1 / fixed))
  where(isinf(x), x * abs(x), where(is_far, grown, i1(where(abs(x) > 700, 0, x))))
