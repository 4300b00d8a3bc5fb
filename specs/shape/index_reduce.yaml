op: index_reduce
family: _reducing
signature: x, dim, index, source, reduce, include_self=True
dtypes: [floats, int64]
inputs:
  x: S
  index: {shape: [K], kind: index, below: "span(S, dim)"}
  source: "resized(S, dim, K)"
terms: K + 1
params:
  dim: {each: [0, 1, -1]}
  include_self: {each: [true, false], optional: true}
  reduce: {each: [mean, prod, amax, amin]}
# As in scatter_reduce.
truth: |
  if reduce in ("amax", "amin") and not include_self:
    result = detach(index_reduce(x, dim, index, source, reduce, False))
    is_hit = index_fill(zeros_like(result), dim, index, 1) != 0
    x = where(is_hit, where(result == 0, ones_like(result), zeros_like(result)), x)
  index_reduce(x, dim, index, source, reduce, include_self)
cases:
  - {values: {x: [2, 3], index: [0, 0, 1], source: [-inf, -inf, 1]}, params: {dim: 0, reduce: amax, include_self: false}}
  - {values: {x: [2, 3], index: [0, 0, 1], source: [inf, inf, 1]}, params: {dim: 0, reduce: amin, include_self: false}}
invalid:
  - {why: an index is past the end, shapes: {x: [3], source: [1]}, values: {index: [3]}, params: {dim: 0}}
  - {why: there is no such reduction, params: {reduce: median}}
