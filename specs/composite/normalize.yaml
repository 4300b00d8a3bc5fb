op: normalize
family: composite
dtypes: [floats, complex]
signature: x, p=2.0, dim=1, eps=1e-12
params:
  p: {each: [2.0, 1.0, 3.0, "=inf"]}
  dim: {each: [0, 1, 2, -1, -2, [0, -1]]}
  eps: {each: [1e-12, 0.3]}
require: p != inf or span(S, dim) > 0
formula: x / clamp(vector_norm(x, ord=p, dim=dim, keepdim=True), min=eps)
cases:
  - {values: {x: [406872068.5516224]}, params: {p: 3.0, dim: 0, eps: 1e-12}}
