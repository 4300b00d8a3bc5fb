op: addcdiv
family: binary
dtypes: [floats, complex]
promotes: true
sizes:
  Z: [=X, =Y, []]
inputs:
  x: X
  y: Y
  z: Z
signature: x, y, z, value=1
params:
  value: {each: [2, 0, -0.5], optional: true}
invalid:
  - {why: the shapes do not broadcast, shapes: {x: [2, 3], y: [3, 2], z: []}}
truth: x + value * y / z  # torch's gradient squares z, which underflows
