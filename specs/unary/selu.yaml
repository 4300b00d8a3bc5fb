op: selu
family: unary
cancels: {slope: abs(out) * (x < 0)}  # out + scale * alpha
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x * 1.0507009873554805, selu(where(isnan(x), 0, x)))
