op: lu
family: _rectangular
gradient_condition: norm(A)[..., 0, 0] / least_norm(A[..., :A.shape[-2]])
outputs: [P, L, U]
invariants:
  - {name: P holds only 0 and 1, of: P * P, equals: P, size: 0}
  - {name: P is a permutation, of: P @ adjoint(P), equals: "eye(P.shape[-1])", size: 0}
  - {name: L is lower triangular with ones on its diagonal, of: triu(L), equals: "eye(*L.shape[-2:])", size: 0}
  - {name: U is upper triangular, of: "tril(U, -1)", equals: 0, size: 0}
  # For complex numbers LAPACK compares |re| + |im|.
  - {name: no multiplier is above 1, of: abs(L), at_most: "1 if is_real(A) else 2 ** 0.5"}
  - {name: P L U is A, of: P @ L @ U, equals: A, size: norm(abs(L) @ abs(U))}
# Each row is half as large as the one above, so that torch keeps the subject's order of rows.
choice: |
  sizes = 0.5 ** cumsum(ones_like(abs(P[..., :1])), dim=-2)
  leading = sizes[..., :L.shape[-1], :]
  _, lower, upper = lu(sizes * (transpose(P, -1, -2) @ A))
  P, lower / sizes * transpose(leading, -1, -2), upper / leading
