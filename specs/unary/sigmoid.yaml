op: sigmoid
family: unary
dtypes: [all, complex]
cancels: {slope: out}  # y - y * y
# For a complex x, torch gives NaN once exp(-x) overflows.
truth: |
  if is_complex(x):
    far = real(x) < -700
    result = where(far, exp(where(far, x, 0)), sigmoid(where(far, 0, x)))
  else:
    result = sigmoid(x)
  result
