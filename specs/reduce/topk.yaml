op: topk
family: reduce
dtypes: [floats, integers]
exact: true
without: keepdim
signature: x, k, dim=-1, largest=True, sorted=True
params:
  k: {each: ["=min(3, span(S, dim))", "=min(1, span(S, dim))", "=span(S, dim) // 2", "=span(S, dim)", 0]}
  dim: {each: [0, 1, 2, -1, -2, -3]}
  largest: {each: [true, false]}
  sorted: {each: [true, false]}
require: len(S) > 0 or k == 1
second_order: false  # with sorted=False, no cotangent has a defined place
long_values: [ordinary, counting]
# Torch leaves the choice among ties open, and with sorted=False the order.
truth: |
  first = (*[at[:]] * (dim % x.ndim), at[:k]) if x.ndim else ()
  [part[first] for part in sort(x, dim=dim, descending=largest, stable=True)]
variants:
  - name: another choice among tied values, or another order where none is asked for
    when: |
      picked = gather(x, dim, got[1])
      picked = picked if sorted else sort(picked, dim=dim, descending=largest)[0]
      each_once = all(diff(sort(got[1], dim=dim)[0], dim=dim) != 0)
      ((picked == out[0]) | (isnan(picked) & isnan(out[0]))) & each_once
    expr: gather(x, dim, got[1]), got[1]
invalid:
  - {why: k is past the length, shapes: {x: [2, 3]}, params: {k: 4, dim: 1}}
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {k: 1, dim: 2}}
