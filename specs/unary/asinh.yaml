op: asinh
family: unary
dtypes: [all, complex]
# Torch's slope is 0 once x * x overflows.
truth: |
  far = abs(x) > 1e150
  if is_complex(x):
    result = asinh(x)
  else:
    result = where(far, sign(x) * (log(abs(where(far, x, 1))) + log(2)), asinh(where(far, 0, x)))
  result
