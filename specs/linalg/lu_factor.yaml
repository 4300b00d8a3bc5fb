op: lu_factor
family: _rectangular
inputs:
  A: {matrix: full_rank}  # torch raises at a pivot of 0
gradient_condition: norm(A)[..., 0, 0] / least_norm(A[..., :A.shape[-2]])
outputs: [LU, pivots]
let:
  K: pivots.shape[-1]
  P: permutation(pivots, A.shape[-2])
  L: tril(LU[..., :K], -1) + eye(A.shape[-2], K)
  U: triu(LU[..., :K, :])
invariants:
  - {name: the pivots count from 1 to the number of rows, of: P, equals: P}
  - {name: no multiplier is above 1, of: abs(L), at_most: "1 if is_real(A) else 2 ** 0.5"}
  - {name: P L U is A, of: P @ L @ U, equals: A, size: norm(abs(L) @ abs(U))}
# Each row is half as large as the one above, so that torch keeps the subject's order of rows.
choice: |
  sizes = 0.5 ** cumsum(ones_like(abs(P[..., :1])), dim=-2)
  leading = sizes[..., :K, :]
  packed = lu_factor(sizes * (transpose(P + 0 * detach(A[..., :1]), -1, -2) @ A))[0]
  lower = tril(packed / sizes, diagonal=-1)[..., :K] * transpose(leading, -1, -2)
  triu(packed / sizes) + cat([lower, zeros_like(packed[..., K:])], dim=-1), pivots
