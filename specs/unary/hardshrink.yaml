op: hardshrink
family: unary
exact: true
signature: x, lambd=0.5
params:
  lambd: {each: [0.5, 2.0, 0.0]}
points: [lambd, -lambd]
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x, hardshrink(where(isnan(x), 0, x), lambd=lambd))
