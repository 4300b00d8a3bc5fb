op: setitem_by_mask
family: _assignment
doc: Assigning where a bool mask holds. The value is shared by those places, or is one for each.
sizes:
  AXES: [1, 2]
inputs:
  x: S
  mask: {shape: "S[skipped:skipped + AXES]", kind: mask}
  value: {shape: "S if form == 'each' else S[skipped + AXES:] if form == 'row' else []"}
params:
  skipped: {each: [0, 1]}
  form: {each: [element, number, row, each]}
require: skipped + AXES <= len(S)
expr: |
  index = at[:, mask] if skipped else mask
  x[index] = value[index] if form == "each" else 1 if form == "number" else value
  x
