op: logdet
family: linalg
# As in slogdet. The usual comparison tells where the result is NaN.
outputs: [y]
let:
  scale: A.shape[-1] * log(norm(A)[..., 0, 0])
invariants:
  - name: its exponential is the determinant
    of: where(y != y, det(A / norm(A)), exp(y - scale))
    equals: det(A / norm(A))
    size: 1 + abs(scale)
