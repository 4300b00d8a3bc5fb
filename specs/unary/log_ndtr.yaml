op: log_ndtr
family: _special
points: [-10, -14, -20, -38.5, 5, 6, 8]  # where the usual formulas change, and where ndtr underflows
cancels: {slope: "where((x < 0) & (x > -200), abs(x) ** 3 / 2, 0)"}  # in exp(-x * x / 2 - out)
# Torch's slope has that cancellation, and far out it is inf.
truth: |
  low = where((x < -1) & isfinite(x), x, -1)
  where(low < -1, log(erfcx(-low * 0.5 ** 0.5) / 2) - low * low / 2, log_ndtr(where(low < -1, 0, x)))
