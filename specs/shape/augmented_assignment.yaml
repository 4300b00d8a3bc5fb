op: augmented_assignment
family: _update
mixed_precision: [[x], [y]]
doc: x += y and its kin, on the whole tensor, on a slice, and on rows that a tensor picks.
dtypes: [floats, int64]
exact: false
sizes:
  S: {each: [[1], [7], [4, 4], [3, 5], [2, 3, 1, 2, 4]], long: [[1025], [65, 33]], empty: [[3, 0]], up_to: 1024}
  Y: ["S[1:]", []]
inputs:
  x: S
  y: Y
  rows: {shape: ["(S[0] + 1) // 2"], kind: index, below: "S[0]", distinct_along: 0, when: part == "picked"}
params:
  operator: {each: [plus, minus, times, over]}
  part: {each: [whole, stepped, picked]}
require: operator != "over" or data_kind == "float"
values: [singular, negative, barely_normal, wide, huge, integer_limits, specials, nan_last, inf_first]
skip_values:
  integer_limits: Their sums overflow.
expr: |
  index = rows if part == "picked" else at[::2]
  if part == "whole":
    if operator == "plus":
      x += y
    elif operator == "minus":
      x -= y
    elif operator == "times":
      x *= y
    else:
      x /= y
  elif operator == "plus":
    x[index] += y
  elif operator == "minus":
    x[index] -= y
  elif operator == "times":
    x[index] *= y
  else:
    x[index] /= y
  x
