op: pinv
family: _rectangular
signature: A, atol=None, rtol=None, hermitian=False
inputs:
  A:
    matrix:
      # At the default cutoff, rounding would decide the rank of a singular matrix.
      - ="full_rank" if atol is None and rtol is None else "well_conditioned"
      - ="symmetric" if hermitian else None
    # Torch's gradient takes the singular values that it drops for zeros.
    grad_when: rtol != 0.6 and atol is None
params:
  atol: {each: [0.9], optional: true}
  rtol: {each: [1e-4, 0.6], optional: true}
  hermitian: {each: [false, true]}
require: M == N or not hermitian
