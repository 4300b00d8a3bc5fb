# Transforms along any number of axes: by default all, or the last len(s).
family: _any_axes
extends: _several
sizes:
  S:
    each: [[11], [8, 8], [5, 12], [2, 4, 7], [3, 6, 2], [2, 3, 2, 5]]
    long: [[16, 8, 8], [7, 17, 10], [3, 128], [2, 67], [2, 68], [3, 105], [2, 210]]
    also: [[2, 1, 3, 2, 4]]
    up_to: 128
signature: x, s=None, dim=None, norm=None
params:
  s: {each: [[6], [3, 13], [-1, 4], [4, 2, 5]], optional: true}
  dim: {each: [[0], [-1, 0], [0, 1, 2], [2, 0, -2]], optional: true}
require: s is None or len(s) <= len(S)
