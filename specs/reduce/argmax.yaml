op: argmax
family: reduce
dtypes: [floats, integers]
backward: false
signature: x, dim=None, keepdim=False
params:
  dim: {each: [null, 0, 1, 2, -1, -2, -3]}
require: span(S, dim) > 0
variants:
  - name: another index among tied values
    when: |
      rows, axis = (reshape(x, [-1]), 0) if dim is None else (x, dim)
      index = reshape(got[0], resized(rows.shape, axis, 1))
      picked = gather(rows, axis, index)
      (picked == amax(rows, dim=axis, keepdim=True)) | isnan(picked)
    expr: got[0]
invalid:
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
  - {why: the axis is empty, shapes: {x: [2, 0]}, params: {dim: 1}}
