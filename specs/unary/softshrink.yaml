op: softshrink
family: unary
signature: x, lambd=0.5
params:
  lambd: {each: [0.5, 2.0, 0.0]}
points: [lambd, -lambd]
invalid:
  - {why: lambd is negative, params: {lambd: -1.0}}
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x, softshrink(where(isnan(x), 0, x), lambd=lambd))
