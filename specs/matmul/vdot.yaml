op: vdot
family: matmul
doc: dot, with the first operand conjugated.
dtypes: complex
inputs:
  x: [K]
  y: [K]
terms: K
invalid:
  - {why: the lengths differ, shapes: {x: [3], y: [4]}}
