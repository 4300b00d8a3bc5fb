op: kthvalue
family: reduce
dtypes: [floats, integers]
exact: true
signature: x, k, dim=-1, keepdim=False
params:
  k: {each: [1, "=min(2, span(S, dim))", "=(span(S, dim) + 1) // 2", "=span(S, dim)"]}
  dim: {each: [0, 1, 2, -1, -2, -3]}
require: fits(dim, len(S)) and span(S, dim) > 0
# Torch leaves the index among ties open.
truth: |
  values, indices = kthvalue(x, k, dim=dim, keepdim=keepdim)
  if x.ndim:
    place = (*[at[:]] * (dim % x.ndim), at[k - 1:k] if keepdim else k - 1)
    values, indices = [part[place] for part in sort(x, dim=dim, stable=True)]
  values, indices
variants:
  - name: another index among tied values
    when: |
      picked = reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), out[0].shape)
      (picked == out[0]) | (isnan(picked) & isnan(out[0]))
    expr: reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), got[1].shape), got[1]
invalid:
  - {why: k is past the length, shapes: {x: [2, 3]}, params: {k: 4, dim: 1}}
  - {why: k counts from one, shapes: {x: [2, 3]}, params: {k: 0, dim: 1}}
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {k: 1, dim: 2}}
