op: fftshift
family: shape
doc: fftshift and ifftshift differ only along an axis of odd length.
dtypes: [float32, float64, int64, complex]
params:
  dim: {each: [0, 1, -1, [0, 1], [-1, 0], [2, 0]], optional: true}
require: len(S) > 0 and fits(dim, len(S))
invalid:
  - {why: dim is past the last axis, shapes: {x: [2, 3]}, params: {dim: 2}}
