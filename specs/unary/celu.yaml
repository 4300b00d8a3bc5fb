op: celu
family: unary
signature: x, alpha=1.0
params:
  alpha: {each: [1.0, 0.5, 2.0]}
cancels: {slope: abs(out) / alpha * (x < 0)}  # out / alpha + 1
invalid:
  - {why: alpha is zero, params: {alpha: 0.0}}
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x, celu(where(isnan(x), 0, x), alpha=alpha))
