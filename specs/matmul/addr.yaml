op: addr
family: _blend
light: true
signature: input, vec1, vec2, beta=1, alpha=1
dtypes: [floats, int32, complex]
sizes:
  M: {each: [1, 3, 4], long: [129], empty: [0], up_to: 256}
  N: {each: [1, 4, 9], long: [257], up_to: 256}
  ADDED: [[M, N], [N], [M, 1]]
inputs:
  input: ADDED
  vec1: [M]
  vec2: [N]
params:
  beta: {each: [1, 0, =FRACTION]}
  alpha: {each: [1, 3, =-FRACTION]}
terms: 2
long_values: [ordinary]
values: [singular, all_zero, negative, tiny, large, integer_limits, nan_first, inf_last, huge,
         offset, nan_last, minus_inf_first, minus_zero]
variants:
  - name: a NaN spreads through a factor of zero
    expr: beta * input + alpha * outer(vec1, vec2)
invalid:
  - {why: the input does not broadcast, shapes: {input: [3, 2], vec1: [2], vec2: [3]}}
