op: addmm
family: _blend
dtypes: [floats, integers, complex]
signature: input, mat1, mat2, beta=1, alpha=1
sizes:
  ADDED: [[M, N], [N], [M, 1], []]
inputs:
  input: ADDED
  mat1: [M, K]
  mat2: [K, N]
params:
  beta: {each: [1, 0, -2, =FRACTION]}
  alpha: {each: [1, 0, 3, =-FRACTION]}
terms: K + 1
variants:
  - name: a NaN spreads through a factor of zero
    expr: beta * input + alpha * (mat1 @ mat2)
invalid:
  - {why: the input does not broadcast, shapes: {input: [3, 2], mat1: [2, 4], mat2: [4, 3]}}
cases:
  - {dtype: complex64, params: {beta: 0.5+2j, alpha: -1j}}
