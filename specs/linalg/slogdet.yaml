op: slogdet
family: linalg
# Rounding leaves the logarithm open where A is singular, but not the determinant itself.
outputs: [sign, logabsdet]
let:
  scale: A.shape[-1] * log(norm(A)[..., 0, 0])
invariants:
  - name: sign times exp(logabsdet) is the determinant
    of: sign * exp(logabsdet - scale)
    equals: det(A / norm(A))
    size: 1 + abs(scale)
  - name: exp(logabsdet) is the size of the determinant
    of: exp(logabsdet - scale)
    equals: abs(det(A / norm(A)))
    size: 1 + abs(scale)
  - {name: the sign is 0 or of size 1, of: "where(sign == 0, 1, abs(sign))", equals: 1}
