family: _hermitian
extends: linalg
signature: A, UPLO="L"
inputs:
  A: {matrix: [symmetric, "='reads_lower' if UPLO == 'L' else 'reads_upper'"]}
params:
  UPLO: {each: [L, U]}
