op: add_rows_to_themselves
family: _update
doc: >
  x[i] += x[i], where i repeats. Every write to a row brings the same value, so the row doubles once.
  A compiler that fuses the read with the write doubles it again for each repeat.
dtypes: [float32, float64, int64]
exact: false
sizes:
  S: {each: [[1], [7], [1, 2], [4, 4], [2, 3, 1, 2, 4]], long: [[65, 33]], empty: [[3, 0]], up_to: 512}
  K: [2, 6, 70]
inputs:
  x: S
  i: {shape: [K], kind: index, below: "S[0]", negative: true}
values: [singular, negative, barely_normal, wide, huge, integer_limits, specials, nan_last, inf_first]
skip_values:
  integer_limits: Their sums overflow.
expr: |
  x[i] += x[i]
  x
# Torch's backward credits every write to a row, though only one of them stays.
truth: |
  picked = index_fill(zeros_like(detach(x)), 0, i, 1)
  where(picked != 0, x + x, x)
cases:
  - {values: {x: [[-0.875, 0.125]], i: [0, 0]}}
