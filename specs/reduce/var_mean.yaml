op: var_mean
family: _ranked
dtypes: [floats, complex]
signature: x, dim=None, correction=1, keepdim=False
params:
  dim: {each: [null, 0, 1, -1, [2, 0]]}
  correction: {each: [1, 0]}
require: span(S, dim) > correction
formula: var(x, dim=dim, correction=correction, keepdim=keepdim), mean(x, dim=dim, keepdim=keepdim)
# Torch's running mean is NaN beside an infinity.
truth: var(x, dim=dim, correction=correction, keepdim=keepdim), mean(x, dim=dim, keepdim=keepdim)
