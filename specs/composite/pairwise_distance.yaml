op: pairwise_distance
family: _embeddings
promotes: true
dtypes: [floats, complex]
signature: x1, x2, p=2.0, eps=1e-6, keepdim=False
sizes:
  OTHER: [B, []]
inputs:
  x1: [B, D]
  x2: [OTHER, D]
params:
  p: {each: [2.0, 1.0, 3.0, "=inf"]}
  eps: {each: [1e-6, 0.25]}
  keepdim: {each: [false, true]}
more_values: [close]
terms: D
formula: vector_norm(x1 - x2 + eps, ord=p, dim=-1, keepdim=keepdim)
invalid:
  - {why: the widths differ, shapes: {x1: [2, 3], x2: [2, 4]}}
