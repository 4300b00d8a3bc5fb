op: gelu
family: unary
signature: x, approximate="none"
params:
  approximate: {each: [none, tanh]}
cancels:
  value: x  # 1 + erf(x) and 1 + tanh(u), below zero
  # In the tanh form, also x / 2 * (1 - t * t) * du / dx.
  slope: 1 + where(abs(x) < 10, abs(x) * (0.4 + 0.054 * x * x), 0) * (approximate == "tanh")
# Torch gives NaN at -inf and, by the length, at inf. Its slope is NaN once x ** 3 overflows.
truth: where(x > 40, x, gelu(where(abs(x) > 40, 0, x), approximate=approximate))
