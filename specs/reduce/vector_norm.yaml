op: vector_norm
family: reduce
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
