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
terms: span(S, dim)
formula: |
  a, b = [expand(x, x1.shape) for x in (x1, x2)]
  sum(normalize(a, dim=dim, eps=eps) * normalize(b, dim=dim, eps=eps), dim=dim)
invalid:
  - {why: the shapes do not broadcast, shapes: {x1: [2, 3], x2: [2, 4]}, params: {dim: 1}}
