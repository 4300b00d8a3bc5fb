op: matrix_exp
family: linalg
more_values: [small_norm, large_norm, defective]
skip_values:
  huge_norm: The result overflows.
# Torch's own loses digits at some norms, and in its gradient under a large cotangent. This is
# Taylor's series for A / 1024, squared ten times. It holds exp - 1, which keeps its small terms.
truth: |
  one = diag_embed(ones_like(sum(A, dim=-1)))
  shift = detach(sum(A * one, dim=[-2, -1], keepdim=True)) / max(A.shape[-1], 1)
  X = (A - shift * one) / 1024
  E = X / 8
  for k in range(7, 0, -1):
    E = (X + X @ E) / k
  for _ in range(10):
    E = 2 * E + E @ E
  (one + E) * exp(shift)
