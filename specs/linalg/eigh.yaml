op: eigh
family: _hermitian
outputs: [w, V]
free_phases: {V: columns}
let:
  H: hermitian(A, UPLO == 'L')
invariants:
  - {name: the eigenvalues ascend, of: -diff(w), at_most: 0, size: "norm(H)[..., 0]"}
  - {name: V has orthonormal columns, of: adjoint(V) @ V, equals: "eye(V.shape[-1])"}
  - {name: A V is V diag(w), of: H @ V, equals: V @ diag_embed(w), size: norm(H)}
choice: |
  values, v = eigh(A, UPLO=UPLO)
  turn = vecdot(v, V, dim=-2)
  values, v * (turn / clamp(abs(turn), min=0.5))[..., None, :]
