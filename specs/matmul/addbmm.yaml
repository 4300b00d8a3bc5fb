op: addbmm
family: _blend
light: true
signature: input, batch1, batch2, beta=1, alpha=1
dtypes: [floats, int32, complex]
sizes:
  B: {each: [1, 3], empty: [0], up_to: 64}
  M, N: {each: [[3, 4], [1, 2], [4, 4]], long: [[65, 33]], up_to: 64}
  K: {each: [1, 5], long: [1025], empty: [0], up_to: 512}
  ADDED: [[M, N], [N]]
inputs:
  input: ADDED
  batch1: [B, M, K]
  batch2: [B, K, N]
params:
  beta: {each: [1, 0, =FRACTION]}
  alpha: {each: [1, =-FRACTION]}
terms: B * K + 1
values: [singular, all_zero, negative, tiny, large, integer_limits, nan_first, inf_last, one_zero,
         huge, offset, nan_last, minus_inf_first, minus_zero]
variants:
  - name: a NaN spreads through a factor of zero
    expr: beta * input + alpha * sum(batch1 @ batch2, dim=0)
invalid:
  - {why: the batch sizes differ, shapes: {input: [], batch1: [2, 2, 4], batch2: [3, 4, 3]}}
