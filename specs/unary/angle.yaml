op: angle
family: unary
dtypes: [float32, float64, complex]
main_dtype: complex64
variants:
  - name: the gradient at 0 is NaN
    expr: |
      zero = where(x == 0, x - detach(x), 0)
      angle(x) + real(sqrt(zero * zero))
  - name: the angle of -0 is pi, as that of a complex number is
    expr: angle(x if is_complex(x) else complex(x, zeros_like(detach(x))))
# Torch's slope is 0 once the squared modulus overflows.
truth: |
  if is_complex(x):
    size = where(isfinite(x) & (x != 0), abs(detach(x)), 1)
    result = atan2(imag(x) / size, real(x) / size)
  else:
    result = angle(x)
  result
