op: index_fill_tensor
family: _update
doc: index_fill with a tensor as the value. Its gradient counts an index that repeats only once.
dtypes: [floats, int64]
light: true
sizes:
  S: {each: [[1], [7], [3, 5], [2, 3, 4]], long: [[65, 33]], also: [[2, 1, 3, 2, 4]], empty: [[2, 0, 3]]}
  K: {each: [1, 3, 6], empty: [0]}
inputs:
  x: S
  # Torch raises in the gradient of the value if an index is negative. The spec of index_fill has those.
  index: {shape: [K], kind: index, below: "span(S, dim)"}
  value: {shape: [], terms: prod(S)}
params:
  dim: {each: [0, 1, -1]}
require: fits(dim, len(S)) and (span(S, dim) > 0 or K == 0)
values: [singular, specials, negative, extreme, nan_last]
expr: index_fill(x, dim, index, value)
