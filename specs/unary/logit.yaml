op: logit
family: unary
dtypes: all
signature: x, eps=None
inputs:
  x: {domain: [0, 1]}
params:
  eps: {each: [0.25, 0.0078125, 0.0], optional: true}
points: [eps, 1 - (eps or 0)]
# Torch's slope at NaN and at -0 depends on the element's place in the vector.
truth: logit(x + 0.0, eps=eps) + where(isnan(x), x, 0) ** 2
