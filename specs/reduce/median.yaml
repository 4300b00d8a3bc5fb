op: median
family: reduce
dtypes: [floats, integers]
exact: true
params:
  dim: {each: [0, 1, 2, -1, -2, -3], optional: true}
  keepdim: {each: [false, true], when: dim is not None}
require: dim is None or span(S, dim) > 0
variants:
  - name: another index among tied values
    when: |
      picked = reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), out[0].shape)
      (picked == out[0]) | isnan(picked)
    expr: reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), got[1].shape), got[1]
skip_layouts:
  - {of: x, layout: expanded, reason: Torch reads out of bounds along an axis of stride 0.}
