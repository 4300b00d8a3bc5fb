op: remainder
family: binary
dtypes: [floats, integers]
promotes: true
inputs:
  y: {scalar: true, divisor: true}
# Torch gives NaN where x / y overflows, so a multiple of y is taken off first.
truth: |
  zero = zeros_like(x + y)
  far = (abs(y + zero) < 1e-290) & (abs(y + zero) > 0)
  nearer = fmod(where(far, x + zero, 0), where(far, (y + zero) * 2 ** 60, 1))
  remainder(where(far, nearer, x + zero), y)
