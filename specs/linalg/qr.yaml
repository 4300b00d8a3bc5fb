op: qr
family: _rectangular
signature: A, mode="reduced"
inputs:
  A: {grad_when: mode == 'reduced' or (mode == 'complete' and M <= N)}  # as in torch
params:
  mode: {each: [reduced, complete, r]}
gradient_condition: norm(A)[..., 0, 0] / least_norm(A[..., :A.shape[-2]])
outputs: [Q, R]
invariants:
  - {name: R is upper triangular, of: "tril(R, -1)", equals: 0, size: 0}
  - {name: Q has orthonormal columns, of: adjoint(Q) @ Q, equals: "eye(Q.shape[-1])", when: mode != 'r'}
  - {name: Q R is A, of: Q @ R, equals: A, size: norm(A), when: mode != 'r'}
  - {name: R has the Gram matrix of A, of: adjoint(R) @ R, equals: adjoint(A) @ A, size: norm(A) ** 2, when: mode == 'r'}
choice: |
  q, r = qr(A, mode=mode)
  if mode != 'r':
    turn = vecdot(q, Q, dim=-2)
    turn = where(turn == 0, 1, turn)
    turn = detach(turn / abs(turn))
    q, r = q * turn[..., None, :], r / turn[..., None]
  q, r
