op: scatter_reduce
family: _reducing
dtypes: [all, complex]
complex_gradients: none
signature: x, dim, index, src, reduce, include_self=True
sizes:
  LESS: [0, 1]
  I: "resized([n - LESS * (n > 1) for n in S], dim, K)"
inputs:
  x: S
  index: {shape: I, kind: index, below: "span(S, dim)"}
  src: I
terms: K + 1
params:
  dim: {each: [0, 1, -1]}
  include_self: {each: [true, false], optional: true}
  reduce: {each: [sum, mean, prod, amax, amin]}
# Where an element of x that is left out equals the result, torch counts it among the ties, and its
# share of the gradient is lost. So such elements are first made to differ from the result.
truth: |
  if reduce in ("amax", "amin") and not include_self:
    result = detach(scatter_reduce(x, dim, index, src, reduce, False))
    is_hit = scatter(zeros_like(result), dim, index, value=1) != 0
    x = where(is_hit, where(result == 0, ones_like(result), zeros_like(result)), x)
  scatter_reduce(x, dim, index, src, reduce, include_self)
cases:
  - {values: {x: [2, 3], index: [0, 0, 1, 1], src: [0, 4, 0, 0]}, params: {dim: 0, reduce: prod}}
  - {values: {x: [2, 3], index: [0, 0, 1], src: [2, 2, 3]}, params: {dim: 0, reduce: amax, include_self: false}}
  # A maximum must start from -inf, and not from the lowest finite number.
  - {values: {x: [2, 3], index: [0, 0, 1], src: [-inf, -inf, 1]}, params: {dim: 0, reduce: amax, include_self: false}}
  - {values: {x: [2, 3], index: [0, 0, 1], src: [inf, inf, 1]}, params: {dim: 0, reduce: amin, include_self: false}}
invalid:
  - {why: an index is past the end, shapes: {x: [3], src: [1]}, values: {index: [3]}, params: {dim: 0}}
  - {why: there is no such reduction, params: {reduce: median}}
require: data_kind != "complex" or reduce not in ("amax", "amin")
