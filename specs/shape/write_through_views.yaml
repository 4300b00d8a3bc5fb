op: write_through_views
family: _update
doc: A write to a view of a view must reach the base, and one to the base must show in the view.
exact: false
dtypes: [float32, bfloat16, int64]
sizes:
  S: {each: [[4, 4], [3, 5], [5, 2], [2, 3, 4]], long: [[65, 33]], empty: [[2, 3, 0]], up_to: 256}
inputs:
  x: S
  value: "S[2:]"
params:
  views: {each: [sliced, transposed, selected]}
  write: {each: [assign, accumulate, base]}
require: min(S[:2]) > 1
values: [singular, negative, barely_normal, wide, huge, integer_limits, specials, nan_last,
         inf_first]
skip_values:
  integer_limits: Their sums overflow.
expr: |
  if views == "sliced":
    view = x[1:][:, ::2]
  elif views == "transposed":
    view = transpose(x, 0, 1)[1:]
  else:
    view = x[-1][1:]
  if write == "assign":
    view[-1] = value
  elif write == "accumulate":
    view += value
  else:
    x[-1] = value
  x, view
