op: min
family: reduce
dtypes: all
exact: true
params:
  dim: {each: [0, 1, 2, -1, -2, -3], optional: true}
  keepdim: {each: [false, true], when: dim is not None}
require: span(S, dim) > 0
variants:
  - name: another index among tied values
    when: |
      picked = reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), out[0].shape)
      (picked == out[0]) | isnan(picked)
    expr: |
      picked = gather(x, dim, reshape(got[1], resized(x.shape, dim, 1)))
      reshape(picked, got[1].shape), got[1]
invalid:
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
  - {why: the axis is empty, shapes: {x: [2, 0]}, params: {dim: 1}}
