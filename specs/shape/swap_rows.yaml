op: swap_rows
family: _update
dtypes: [float32, bfloat16, int64]
doc: Exchanges two rows, as pivoting does, through a copy of one or in a single statement.
sizes:
  S: {each: [[2], [7], [4, 4], [3, 5], [2, 3, 1, 2, 4]], long: [[3, 1025]], empty: [[3, 0]], up_to: 1024}
inputs:
  x: S
  pair: {shape: [2], kind: index, below: "S[0]", negative: true, distinct_along: 0, when: first is None}
params:
  first, second: {each: [[0, 1], [-1, 0], [1, 1]], optional: true}
require: S[0] > 1
expr: |
  if first is None:
    x[pair] = x[flip(pair, [0])]
  else:
    kept = clone(x[first])
    x[first] = x[second]
    x[second] = kept
  x
