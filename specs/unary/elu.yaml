op: elu
family: unary
signature: x, alpha=1.0
params:
  alpha: {each: [1.0, 0.5, 2.0, 0.0]}
cancels: {slope: abs(out) * (x < 0)}  # out + alpha
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x, elu(where(isnan(x), 0, x), alpha=alpha))
