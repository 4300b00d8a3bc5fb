op: hardswish
family: unary
points: [-3, 3, -1.5]
cancels: {value: 0.5 * x * (abs(x) < 3), slope: 0.5 * (abs(x) < 3)}  # x / 6 + 0.5
# Torch's slope at NaN depends on the element's place in the vector. It gives NaN at -inf, and
# overflows with 6 * x.
truth: where(isnan(x) | (x > 4), x, hardswish(where(abs(x) <= 4, x, 0)))
