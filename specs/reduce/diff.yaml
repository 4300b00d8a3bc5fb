op: diff
family: reduce
dtypes: [all, complex]
signature: x, n=1, dim=-1, /, prepend=None, append=None
inputs:
  x: S
  prepend: {shape: "resized(S, dim, 2)", optional: true}
  append: {shape: "resized(S, dim, 1)", optional: true}
params:
  n: {each: [1, 2, 3, 0]}
  dim: {each: [0, 1, 2, -1, -2, -3]}
mixed_precision: [x, prepend, append]
require: len(S) > 0
terms: 2 ** n
long_values: [ordinary]
invalid:
  - {why: x has no axis, shapes: {x: [], prepend: [1], append: [1]}, params: {n: 1, dim: 0}}
  - {why: n is negative, shapes: {x: [3], prepend: [1], append: [1]}, params: {n: -1, dim: 0}}
more_values: [barely_normal]
