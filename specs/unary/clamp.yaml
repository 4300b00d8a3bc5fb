op: clamp
family: unary
dtypes: [floats, integers]
exact: true
signature: x, min=None, max=None
params:
  min, max:
    each: [[0, 1], [-1, 2], [0, null], [null, 0], [1, null], [null, -1], [-2, 0], [1, 1], [2, 1],
           [-0.5, 0.75], [0.25, null], [=-inf, 0.5], [-0.5, =inf]]
require: data_kind != "unsigned" or ((min or 0) >= 0 and (max or 0) >= 0)  # torch would wrap it
points: [min, max]
invalid:
  - {why: there is no bound, params: {min: null, max: null}}
