op: baddbmm
family: _blend
dtypes: [floats, integers, complex]
signature: input, batch1, batch2, beta=1, alpha=1
sizes:
  B: {each: [1, 3], up_to: 128}
  ADDED: [[B, M, N], [M, N], [B, 1, N], []]
inputs:
  input: ADDED
  batch1: [B, M, K]
  batch2: [B, K, N]
params:
  beta: {each: [1, 0, -2, =FRACTION]}
  alpha: {each: [1, 0, 3, =-FRACTION]}
terms: K + 1
# With alpha 0, whether torch reads the product depends on its size. Its addmm never does.
truth: |
  added = expand(input, [*batch1.shape[:2], batch2.shape[2]])
  stack([addmm(added[i], batch1[i], batch2[i], beta, alpha) for i in range(added.shape[0])])
variants:
  - name: a NaN spreads through a factor of zero
    expr: beta * input + alpha * (batch1 @ batch2)
invalid:
  - {why: the batch sizes differ, shapes: {input: [], batch1: [2, 2, 4], batch2: [3, 4, 3]}}
