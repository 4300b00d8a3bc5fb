op: logaddexp
family: binary
dtypes: [floats, complex]
promotes: true
more_values: [masked]
complex_gradients: unmixed  # torch raises in backward
# For complex operands, torch gives NaN once exp of their difference overflows or is a denormal.
truth: |
  if is_complex(x) or is_complex(y):
    high, low = where(real(x) < real(y), y, x), where(real(x) < real(y), x, y)
    rest = exp(low - high)
    is_tiny = abs(rest) < 1e-100
    result = high + where(is_tiny, rest, log1p(where(is_tiny, 0, rest)))
  else:
    result = logaddexp(x, y)
  result
variants:
  - name: a complex logarithm is on another branch
    expr: |
      result = logaddexp(x, y)
      if is_complex(result):
        result = result + 2j * pi * round(imag(got[0] - detach(result)) / (2 * pi))
      result
