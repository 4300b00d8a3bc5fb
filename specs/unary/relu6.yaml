op: relu6
family: unary
dtypes: [floats, integers]
exact: true
points: [0, 6]
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x, relu6(where(isnan(x), 0, x)))
