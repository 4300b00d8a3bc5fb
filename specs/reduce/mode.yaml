op: mode
family: _ranked
signature: x, dim=-1, keepdim=False
dtypes: [floats, uint8, int32, int64]
exact: true
skip_values:
  nan_first: &unordered Torch's sort has no place for a NaN here.
  nan_last: *unordered
long_values: [counting]
# Torch leaves the index among equal values open. This takes the last.
truth: |
  result = mode(x, dim, keepdim)
  if x.ndim:
    is_mode = to(x == mode(x, dim, True)[0], dtype=dtype("uint8"))
    index = x.shape[dim] - 1 - argmax(flip(is_mode, [dim]), dim=dim, keepdim=True)
    result = [reshape(part, result[0].shape) for part in (gather(x, dim, index), index)]
  result
variants:
  - name: another index among tied values
    when: reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), out[0].shape) == out[0]
    expr: reshape(gather(x, dim, reshape(got[1], resized(x.shape, dim, 1))), got[1].shape), got[1]
