op: take
family: shape
dtypes: [all, complex]
sizes:
  I: {each: [[], [1], [9], [3, 4]], long: [[300]], empty: [[0]], up_to: 8192}
inputs:
  x: {shape: S, terms: prod(I)}
  index: {shape: I, kind: index, below: prod(S), negative: true}
require: 0 not in S or 0 in I
invalid:
  - {why: an index is past the end, shapes: {x: [2, 3]}, values: {index: [6]}}
