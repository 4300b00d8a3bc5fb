op: sinh
family: unary
dtypes: [all, complex]
# Torch overflows with exp(x), a factor of two too soon.
truth: |
  far = abs(x) > 700
  if is_complex(x):
    result = sinh(x)
  else:
    result = where(far, sign(x) * exp(abs(where(far, x, 0)) - log(2)), sinh(where(far, 0, x)))
  result
