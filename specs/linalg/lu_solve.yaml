op: lu_solve
family: _system
signature: LU, pivots, B, left=True, adjoint=False
inputs:
  LU: {shape: [BATCH, N, N], matrix: packed_factors}
  pivots: {shape: [BATCH, N], kind: index, below: N + 1, row_swaps: true}
  B: "[*OTHER, *([N, K] if left else [K, N])]"
params:
  left: {each: [true, false]}
  adjoint: {each: [false, true]}
terms: N
invalid:
  - {why: the sizes differ, shapes: {LU: [3, 3], pivots: [3], B: [2, 1]}, params: {left: true}}
