family: _unique
extends: _search
dtypes: all
params:
  return_inverse: {each: [false, true]}
  return_counts: {each: [false, true]}
  dim: {each: [0, 1, -1], optional: true}
require: dim is None or (len(S) > 0 and fits(dim, len(S)) and prod(S) > 0)
more_values: [equal]
long_values: [counting, ordinary]
skip_values:
  nan_first: &unordered Along an axis, torch's sort has no place for a NaN. A literal case has one.
  nan_last: *unordered
invalid:
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
vmap: false  # the shape of the result depends on the values
