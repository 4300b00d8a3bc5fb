op: index_put
family: _update
dtypes: [all, complex]
signature: x, indices, values, accumulate=False
exact: false
sizes:
  S: {each: [[3], [7], [4, 4], [3, 5], [4, 3, 3], [3, 3, 1, 2, 2]], long: [[1025], [65, 33]], up_to: 16384}
  K: {each: [1, 3, 6], long: [300], empty: [0], up_to: 2048}
  AXES: [1, 2]
  VALUES: ["[K, *S[AXES:]]", "S[AXES:]", []]
inputs:
  x: S
  # Without accumulate, which of several writes to one place stays is not defined.
  indices:
    shapes: "[[K]] * AXES"
    kind: index
    below: "min(S[:AXES])"
    negative: true
    distinct_along: None if accumulate else 0
  values: {shape: VALUES, terms: "K * prod(S[AXES:]) / max(prod(VALUES), 1)"}
params:
  accumulate: {each: [false, true], optional: true}
require: AXES <= len(S) and (accumulate or K <= min(S[:AXES]))
terms: K + 1 if accumulate else 1
more_values: [opposite, barely_normal]
long_values: [counting, same_sign]
invalid:
  - {why: an index is past the end, shapes: {x: [3], values: [1]}, values: {indices: [[3]]}}
  - {why: the values do not broadcast, shapes: {x: [7], indices: [[3]], values: [2]}}
