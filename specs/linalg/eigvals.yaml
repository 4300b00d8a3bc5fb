op: eigvals
family: _eigen
require: N <= 40  # the first invariant takes N decompositions
outputs: [w]
invariants:
  - name: each w makes A - w I singular
    of: least_norm(A[..., None, :, :] - w[..., None, None] * eye(A.shape[-1]))
    equals: 0
    size: 2 * norm(A)[..., 0]
  - {name: the eigenvalues add up to the trace, of: "sum(w, -1)", equals: "sum(diagonal(A), -1)", size: "A.shape[-1] * norm(A)[..., 0, 0]"}
  - name: their squares add up to the trace of A A
    of: sum((w / norm(A)[..., 0]) ** 2, -1)
    equals: sum(diagonal((A / norm(A)) @ (A / norm(A))), -1)
    size: 2 * A.shape[-1]
choice: |
  values = eigvals(A)
  nearest = argmin(abs(detach(values)[..., None, :] - w[..., None]), dim=-1)
  take_along_dim(values, nearest, dim=-1)
