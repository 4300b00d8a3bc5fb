op: cosine_similarity
family: composite
signature: x1, x2, dim=1, eps=1e-8
sizes:
  OTHER: [S, S, "S[1:]", "[*S[:-1], 1][:len(S)]"]
inputs:
  x1: S
  x2: OTHER
params:
  dim: {each: [0, 1, 2, -1, -2]}
  eps: {each: [1e-8, 0.3]}
promotes: true
gradient_only: [eps]  # backward ignores that a norm was clamped
terms: span(S, dim)
# Along a long broadcast axis, torch's own rounding is larger than a gradient that cancels to zero.
require: span(S, dim) < 100 or OTHER == S
formula: |
  units = []
  for x in [x1 * ones_like(x2), x2 * ones_like(x1)]:
      length = vector_norm(x, ord=2, dim=dim, keepdim=True)
      units = [*units, x / (length + detach(clamp(length, min=eps) - length))]
  sum(units[0] * units[1], dim=dim)
invalid:
  - {why: the shapes do not broadcast, shapes: {x1: [2, 3], x2: [2, 4]}, params: {dim: 1}}
