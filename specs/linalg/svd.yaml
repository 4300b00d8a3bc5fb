op: svd
family: _rectangular
signature: A, full_matrices=True
params:
  full_matrices: {each: [false, true]}
outputs: [U, S, Vh]
free_phases: {U: columns, Vh: rows}
let:
  K: S.shape[-1]
invariants:
  - {name: S is not negative, of: -S, at_most: 0, size: 0}
  - {name: S is in descending order, of: diff(S), at_most: 0, size: "norm(A)[..., 0]"}
  - {name: U has orthonormal columns, of: adjoint(U) @ U, equals: "eye(U.shape[-1])"}
  - {name: Vh has orthonormal rows, of: Vh @ adjoint(Vh), equals: "eye(Vh.shape[-2])"}
  # LAPACK takes an element of the bidiagonal form for 0 at up to 50 eps.
  - {name: U diag(S) Vh is A, of: "U[..., :K] @ diag_embed(S) @ Vh[..., :K, :]", equals: A, size: 4 * norm(A)}
# As in torch, the further columns of a full U or V pass no gradient.
choice: |
  u, s, vh = svd(A, full_matrices=False)
  left, right = vecdot(u, U[..., :K], dim=-2), vecdot(vh, Vh[..., :K, :], dim=-1)
  u = u * (left / clamp(abs(left), min=0.5))[..., None, :]
  vh = vh * (right / clamp(abs(right), min=0.5))[..., None]
  cat([u, U[..., K:]], dim=-1), s, cat([vh, Vh[..., K:, :]], dim=-2)
