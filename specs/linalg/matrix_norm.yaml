op: matrix_norm
family: _rectangular
signature: A, ord="fro", dim=(-2, -1), keepdim=False
params:
  ord: {each: [fro, nuc, 1, -1, 2, -2, =inf, =-inf]}
  dim: {each: [[-2, -1], [-1, -2], [0, 2]]}
  keepdim: {each: [false, true]}
require:
  - fits(dim, A.ndim)
  - ord in ['fro', 'nuc'] or ord > 0 or 0 not in A.shape
terms: M * N if ord == 'fro' else max(M, N)
invalid:
  - {why: the input has one axis, shapes: {A: [3]}, params: {dim: [-2, -1]}}
  - {why: the two dims are the same, shapes: {A: [3, 3]}, params: {dim: [0, 0]}}
  - {why: there is no such norm, shapes: {A: [3, 3]}, params: {ord: 3, dim: [-2, -1]}}
variants:
  - name: the gradient of a norm of zero is NaN
    expr: |
      norm = matrix_norm(A, ord=ord, dim=dim, keepdim=keepdim)
      zero = where(norm == 0, abs(sum(A - detach(A), dim=dim, keepdim=keepdim)), 0)
      norm + sqrt(zero * zero)
