op: acosh
family: unary
dtypes: all
inputs:
  x: {domain: [1, inf]}
# Torch's slope is 0 once x * x overflows.
truth: where(x > 1e150, log(where(x > 1e150, x, 1)) + log(2), acosh(where(x > 1e150, 2, x)))
