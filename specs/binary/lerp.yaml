op: lerp
family: binary
sizes:
  W: [=X, =Y, []]
inputs:
  x: X
  y: Y
  weight: {shape: W, scalar: true}
formula: x + weight * y - weight * x
invalid:
  - {why: the shapes do not broadcast, shapes: {x: [2, 3], y: [3, 2], weight: []}}
