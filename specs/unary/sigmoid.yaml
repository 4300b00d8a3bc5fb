op: sigmoid
family: unary
dtypes: [all, complex]
cancels: {slope: out}  # y - y * y
# For a complex x, torch gives NaN once exp(-x) overflows.
truth: |
  if is_complex(x):
    decay = exp(where(real(x) < 0, x, -x))
    result = where(real(x) < 0, decay, 1) / (1 + decay)
  else:
    result = sigmoid(x)
  result
