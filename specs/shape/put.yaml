op: put
family: _update
dtypes: [all, complex]
signature: x, index, source, accumulate=False
exact: false
sizes:
  I: {each: [[], [1], [6], [2, 3]], long: [[300]], empty: [[0]], up_to: 8192}
inputs:
  x: S
  index:
    shape: I
    kind: index
    below: prod(S)
    negative: true
    distinct_along: None if accumulate else range(len(I))
  source: I
params:
  accumulate: {each: [false, true], optional: true}
require: prod(I) <= prod(S) or (accumulate and 0 not in S)
terms: prod(I) + 1 if accumulate else 1
more_values: [opposite, barely_normal]
long_values: [counting, same_sign]
invalid:
  - {why: an index is past the end, shapes: {x: [2, 3], source: [1]}, values: {index: [6]}}
  - {why: the source is shorter than the index, shapes: {x: [7], index: [3], source: [2]}}
