op: acosh
family: unary
dtypes: [all, complex]
inputs:
  x: {domain: [1, inf]}
# Torch's slope is 0 once x * x overflows.
truth: |
  if is_complex(x):
    result = acosh(x)
  else:
    result = where(x > 1e150, log(where(x > 1e150, x, 1)) + log(2), acosh(where(x > 1e150, 2, x)))
  result
