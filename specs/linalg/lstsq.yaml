op: lstsq
family: _rectangular
signature: A, B, rcond=None, driver=None
sizes:
  K: {each: [0, 1, 2], also: [67]}  # with 0, B is a vector
inputs:
  A:
    shape: [BATCH, M, N]
    # Without rcond, rounding would decide the rank of a singular matrix.
    matrix: ="full_rank" if rcond is None else "well_conditioned"
    grad_when: driver is None
  B: {shape: "[*BATCH, M, *[K] * (K > 0)]", grad_when: driver is None}
params:
  rcond, driver: {each: [[null, null], [null, gels], [null, gelsd], [1e-4, gelsd], [1e-4, gelss]]}
require:
  - K == 0 or B.shape != A.shape[:-1]  # or it would be taken for vectors
  - N > 0 or driver is None  # torch gives residuals of 0 without columns
more_values: [large, tiny]
terms: max(M, N)
invalid:
  - {why: the counts of rows differ, shapes: {A: [4, 2], B: [3, 1]}}
