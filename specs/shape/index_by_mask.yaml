op: index_by_mask
family: shape
doc: Indexing by a bool mask over some adjacent axes.
dtypes: [all, complex]
sizes:
  AXES: [1, 2, 3]
inputs:
  x: S
  mask: {shape: "S[skipped:skipped + AXES]", kind: mask}
params:
  skipped: {each: [0, 1]}
require: skipped + AXES <= len(S)
expr: x[:, mask] if skipped else x[mask]
