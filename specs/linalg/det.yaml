op: det
family: linalg
more_values: [small_norm]
skip_values:
  tiny_norm: Torch's gradient is det(A) times an inverse, and so underflows where the true one does not.
# Torch's gradient is 0 wherever det(A) is, but at rank N - 1 the cofactors are not. A determinant is
# linear along a matrix E of rank 1, so it is the mean of those of A + E and A - E, which are not 0.
truth: |
  y = det(A)
  if A.shape[-1] > 1:
    lacks_one = (y == 0) & (matrix_rank(detach(A)) == A.shape[-1] - 1)
    B = where(lacks_one[..., None, None], A, 0)
    sizes = abs(detach(B))
    E = sqrt(cumsum(ones_like(sizes), dim=-2) * cumsum(ones_like(sizes), dim=-1))
    E = E * amax(sizes, dim=[-2, -1], keepdim=True)
    mean = (det(B + E) + det(B - E)) / 2
    y = where(lacks_one, mean - detach(mean), y)
  y
