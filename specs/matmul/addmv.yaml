op: addmv
family: _blend
dtypes: [floats, integers, complex]
signature: input, mat, vec, beta=1, alpha=1
sizes:
  ADDED: [[M], [1], []]
inputs:
  input: ADDED
  mat: [M, K]
  vec: [K]
params:
  beta: {each: [1, 0, -2, =FRACTION]}
  alpha: {each: [1, 0, 3, =-FRACTION]}
terms: K + 1
require: M * K > 0 or ADDED == (M,)  # for an empty matrix, torch does not broadcast the input
# With alpha 0, whether torch reads the product depends on the dtype. Its addmm never does.
truth: addmm(input[..., None], mat, vec[:, None], beta, alpha)[:, 0]
variants:
  - name: a NaN spreads through a factor of zero
    expr: beta * input + alpha * (mat @ vec)
invalid:
  - {why: the inner sizes differ, shapes: {input: [2], mat: [2, 3], vec: [2]}}
