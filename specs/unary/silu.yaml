op: silu
family: unary
dtypes: [floats, complex]
complex_gradients: none
formula: x * sigmoid(x)
cancels: {slope: sigmoid(x) * (1 + abs(x))}  # s + x * (s - s * s)
# Torch's sigmoid is 0 once exp(-x) overflows, where x times it is still a normal number.
truth: |
  if is_complex(x):
    result = x * sigmoid(x)
  else:
    far, tail = x < -700, clamp(x, min=-800, max=-700)
    result = where(far, tail * exp(tail), silu(where(far, 0, x)))
  result
