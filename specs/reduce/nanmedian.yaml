op: nanmedian
family: _ranked
dtypes: [floats, int32]
exact: true
params:
  dim: {each: [0, 1, -1, -3], optional: true}
  keepdim: {each: [false, true], when: dim is not None}
more_values: [specials]
variants:
  - name: another index among tied values
    when: |
      picked = reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), out[0].shape)
      (picked == out[0]) | (isnan(picked) & isnan(out[0]))
    expr: reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), got[1].shape), got[1]
skip_layouts:
  - {of: x, layout: expanded, reason: Torch reads out of bounds along an axis of stride 0.}
cases:
  - {values: {x: [[.nan, .nan, .nan], [3, .nan, 1]]}, params: {dim: 1, keepdim: false}}
