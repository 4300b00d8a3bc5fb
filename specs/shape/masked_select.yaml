op: masked_select
family: shape
dtypes: [all, complex]
sizes:
  MASK: [S, "S[1:]", "[*S[:-1], 1][:len(S)]", "[2, *S]"]
inputs:
  x: S
  mask: {shape: MASK, kind: mask}
invalid:
  - {why: the mask does not broadcast, shapes: {x: [2, 3], mask: [2]}}
