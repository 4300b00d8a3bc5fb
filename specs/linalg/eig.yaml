op: eig
family: _eigen
second_order: false  # the gradient of a loss that is blind to phases is not itself blind
outputs: [w, V]
free_phases: {V: columns}
let:
  B: A / norm(A)
  # A normal matrix has a full set of eigenvectors. Near a singular one, LAPACK may not find it.
  has_full_set: (norm(B @ adjoint(B) - adjoint(B) @ B)[..., 0, 0] < 1e-4) * (least_norm(B) > 0.01)
invariants:
  - {name: the eigenvectors have length 1, of: diagonal(adjoint(V) @ V), equals: 1}
  - {name: A V is V diag(w), of: A @ V, equals: V @ diag_embed(w), size: 2 * norm(A)}
  - {name: the eigenvectors are independent, of: has_full_set / (least_norm(V) + 1e-30), at_most: 1e5}
  - {name: the eigenvalues add up to the trace, of: "sum(w, -1)", equals: "sum(diagonal(A), -1)", size: "A.shape[-1] * norm(A)[..., 0, 0]"}
  - name: their squares add up to the trace of A A
    of: sum((w / norm(A)[..., 0]) ** 2, -1)
    equals: sum(diagonal(B @ B), -1)
    size: 2 * A.shape[-1]
choice: |
  values, v = eig(A)
  nearest = argmin(abs(detach(values)[..., None, :] - w[..., None]), dim=-1)
  values, v = take_along_dim(values, nearest, dim=-1), take_along_dim(v, nearest[..., None, :], dim=-1)
  turn = vecdot(v, V, dim=-2)
  values, v * (turn / clamp(abs(turn), min=0.5))[..., None, :]
jvp: false  # the phase of a complex eigenvector may turn at any rate
