op: cosh
family: unary
dtypes: [all, complex]
# Torch overflows with exp(x), a factor of two too soon.
truth: |
  far = abs(x) > 700
  cosh(x) if is_complex(x) else where(far, exp(abs(where(far, x, 0)) - log(2)), cosh(where(far, 0, x)))
