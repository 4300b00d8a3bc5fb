op: mish
family: unary
formula: x * tanh(softplus(x))
cancels: {slope: abs(x) * sigmoid(x)}  # x * s * (1 - t * t)
# Torch's slope uses a sigmoid that is 0 once exp(-x) overflows.
truth: |
  far, tail = x < -700, clamp(x, min=-800, max=-700)
  where(far, tail * exp(tail), mish(where(far, 0, x)))
