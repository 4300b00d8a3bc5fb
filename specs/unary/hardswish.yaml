op: hardswish
family: unary
points: [-3, 3, -1.5]
cancels: {value: 0.5 * x * (abs(x) < 3), slope: 0.5 * (abs(x) < 3)}  # x / 6 + 0.5
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x, hardswish(where(isnan(x), 0, x)))
