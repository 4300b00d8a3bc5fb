op: logcumsumexp
family: reduce
dtypes: [floats, complex]
without: keepdim
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
# The gradient is made of exp(x - y), so the rounding of y is a factor on it.
formula: |
  y = logcumsumexp(x, dim=dim)
  held = detach(y)
  held + (y - held) * exp(held - held * 1)
# Torch's backward drops a NaN cotangent, by which the judge finds what feeds an infinite output.
truth: logcumsumexp(x, dim=dim) + 0 * cumsum(where(isfinite(x), x, 0), dim=dim)
variants:
  - name: a complex logarithm is on another branch
    expr: |
      result = logcumsumexp(x, dim=dim)
      if is_complex(result):
        result = result + 2j * pi * round(imag(got[0] - detach(result)) / (2 * pi))
      result
