op: masked_scatter
family: _update
dtypes: [all, complex]
sizes:
  MASK: [S, "S[1:]", "[*S[:-1], 1]"]
  SOURCE: [S, "[prod(S) + 2]"]
inputs:
  x: S
  mask: {shape: MASK, kind: mask}
  source: SOURCE
invalid:
  - {why: the mask does not broadcast, shapes: {x: [2, 3], mask: [2], source: [6]}}
  - {why: the source is too short, shapes: {x: [3], source: [2]}, values: {mask: [true, true, true]}}
