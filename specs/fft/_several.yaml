# Transforms along several axes.
family: _several
extends: fft
sizes:
  S:
    each: [[1, 2], [8, 8], [5, 12], [17, 3], [2, 4, 7], [3, 6, 2], [2, 3, 2, 5]]
    long: [[32, 32], [37, 30], [3, 128], [2, 67], [2, 68], [3, 105], [2, 210]]
    also: [[2, 1, 3, 2, 4]]
    up_to: 256
  POINTS: "=span(S, dim) if s is None else prod([size if size > 0 else max(S) for size in s])"
inputs:
  x: {shape: S, terms: POINTS}
signature: x, s=None, dim=(-2, -1), norm=None
params:
  s: {each: [[4, 4], [3, 13], [9, 2], [-1, 6]], optional: true}  # -1 keeps an axis's length
  dim: {each: [[0, 1], [-1, 0], [1, -1]], optional: true}
  norm: {each: [backward, ortho, forward], optional: true}
require: s is None or dim is None or len(s) == len(dim)
terms: POINTS
invalid:
  - {why: an axis is named twice, shapes: {x: [3, 4]}, params: {dim: [1, 1]}, omit: [s]}
  - {why: s and dim differ in length, shapes: {x: [3, 4]}, params: {s: [4], dim: [0, 1]}}
