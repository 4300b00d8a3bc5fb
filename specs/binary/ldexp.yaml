op: ldexp
family: _special_pair
dtypes: [floats, complex]
sizes:
  REACH: [12, 280]  # past the exponents of float32, so that 2 ** y alone overflows
inputs:
  y: {kind: index, below: REACH, negative: true}
# Torch's gradient takes 2 ** y among the integers, where it is 0 for a negative y.
truth: |
  power = to(y, dtype=real(x).dtype)
  third = trunc(power / 3)
  x * exp2(third) * exp2(third) * exp2(power - 2 * third)
cases:
  - {values: {x: [1e-40, 1e38, 0, 3], y: [250, -250, 200, -150]}, dtype: float32}
  - {values: {x: [1e-310, 1e308, 0, 3], y: [2000, -2000, 1100, -1075]}, dtype: float64}
