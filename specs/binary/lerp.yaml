op: lerp
family: binary
dtypes: [floats, complex]
sizes:
  W: [=X, =Y, []]
inputs:
  x: X
  y: Y
  weight: {shape: W, scalar: true}
formula: x + weight * y - weight * x
variants:  # beside an infinity, the form decides between inf and nan
  - {name: it steps from the start, expr: x + weight * (y - x)}
  - {name: it weighs both ends, expr: (1 - weight) * x + weight * y}
invalid:
  - {why: the shapes do not broadcast, shapes: {x: [2, 3], y: [3, 2], weight: []}}
