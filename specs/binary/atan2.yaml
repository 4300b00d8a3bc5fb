op: atan2
family: binary
dtypes: [floats, integers]  # torch's backward cannot negate a bool
promotes: true
variants:
  - name: the gradient at the origin is NaN
    expr: |
      zero = where((x == 0) & (y == 0), x + y, 0)
      atan2(x, y) + sqrt(zero * zero)
# Torch's gradient is 0 once x * x + y * y underflows.
truth: |
  scale = where((abs(x) < 1e-150) & (abs(y) < 1e-150), 2.0 ** 520, ones_like(x + y))
  atan2(x * scale, y * scale)
