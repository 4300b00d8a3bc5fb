op: sinc
family: unary
dtypes: [all, complex]
skip_values:
  extreme: The rounding of pi * x is then many periods, so any phase is as right as another.
cancels: {slope: "where(x == 0, 0, 1 / abs(x))"}  # the quotient rule
# Torch's slope is 0 / 0 once x * x underflows.
truth: |
  near = abs(x) < 1e-100
  where(near, 1 - (pi * where(near, x, 0)) ** 2 / 6, sinc(where(near, 1, x)))
formula: |
  angle = pi * where(x == 0, 1, x)
  where(x == 0, sinc(x), sin(angle) / angle)
