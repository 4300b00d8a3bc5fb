op: solve_triangular
family: _system
signature: A, B, upper, left=True, unitriangular=False
inputs:
  A:
    shape: [BATCH, N, N]
    matrix:
      - ='upper_triangular' if upper else 'lower_triangular'
      - ='reads_upper' if upper else 'reads_lower'
      - ='unit_diagonal' if unitriangular else 'full_rank'
  B: "[*OTHER, *([N, K] if left else [K, N])]"
params:
  upper: {each: [false, true]}
  left: {each: [true, false]}
  unitriangular: {each: [false, true]}
terms: N
invalid:
  - {why: the matrix is not square, shapes: {A: [2, 3], B: [2, 1]}, params: {left: true}}
  - {why: the sizes differ, shapes: {A: [3, 3], B: [2, 1]}, params: {left: true}}
