op: addcmul
family: binary
dtypes: [floats, integers, complex]
promotes: true
sizes:
  Z: [=X, =Y, []]
inputs:
  x: X
  y: Y
  z: Z
signature: x, y, z, value=1
params:
  value: {each: [2, 0, '=-0.5 if data_kind == "float" else 3'], optional: true}
invalid:
  - {why: the shapes do not broadcast, shapes: {x: [2, 3], y: [3, 2], z: []}}
cases:
  - {dtype: complex64, params: {value: 2-3j}}
