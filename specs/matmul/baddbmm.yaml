op: baddbmm
family: _blend
signature: input, batch1, batch2, beta=1, alpha=1
sizes:
  B: [1, 3]
  ADDED: [[B, M, N], [M, N], [B, 1, N], []]
inputs:
  input: ADDED
  batch1: [B, M, K]
  batch2: [B, K, N]
params: {beta: =BETA, alpha: =ALPHA}
terms: K + 1
invalid:
  - {why: the batch sizes differ, shapes: {input: [], batch1: [2, 2, 4], batch2: [3, 4, 3]}}
