op: prelu
family: composite
sizes:
  SLOPES: [[1], [], "S[1:2] or [1]"]
inputs:
  x: S
  weight: {shape: SLOPES, terms: prod(S)}
invalid:
  - {why: the slopes are not one a channel, shapes: {x: [2, 3], weight: [2]}}
