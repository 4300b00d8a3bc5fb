op: cond
family: _rectangular
signature: A, p=None
inputs:
  A: {matrix: full_rank}
params:
  p: {each: [-2, fro, nuc, 1, -1, =inf], optional: true}
require:
  - M == N or p in [None, -2]
  - M * N > 0
# Torch's backward raises for these norms, since its forward writes to the inverse in place.
truth: cond(A, p=p) if p in [None, -2] else matrix_norm(A, ord=p) * matrix_norm(inv(A), ord=p)
