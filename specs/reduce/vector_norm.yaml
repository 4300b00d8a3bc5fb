op: vector_norm
family: reduce
dtypes: [floats, complex]
signature: x, ord=2, dim=None, keepdim=False
params:
  ord: {each: [2, 1, 3, 0, 0.5, -1, =inf, =-inf]}
require: span(S, dim) > 0 or 0 <= ord < inf
variants:
  - name: the gradient of a norm of zero is NaN
    expr: |
      norm = vector_norm(x, ord=ord, dim=dim, keepdim=keepdim)
      zero = where(norm == 0, sum(x - detach(x), dim=dim, keepdim=keepdim), 0)
      norm + sqrt(zero * zero)
  # Below ord 1 each zero is a cusp. These roots add nothing to the value, and their slope to it.
  - name: the slope at a zero is the infinite one on its right
    expr: |
      cusps = sum(sqrt(where(x == 0, 0.0 + x, 0)), dim=dim, keepdim=keepdim) if 0 < ord < 1 else 0
      vector_norm(x, ord=ord, dim=dim, keepdim=keepdim) + cusps
  - name: the slope at a zero is the infinite one on its left
    expr: |
      cusps = sum(sqrt(where(x == 0, 0.0 - x, 0)), dim=dim, keepdim=keepdim) if 0 < ord < 1 else 0
      vector_norm(x, ord=ord, dim=dim, keepdim=keepdim) + cusps
  - name: the slope at a zero is NaN, between two infinite ones
    expr: |
      cusps = sum(sqrt(where(x == 0, abs(x), 0)), dim=dim, keepdim=keepdim) if 0 < ord < 1 else 0
      vector_norm(x, ord=ord, dim=dim, keepdim=keepdim) + cusps
