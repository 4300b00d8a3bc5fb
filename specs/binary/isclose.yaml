op: isclose
family: binary
dtypes: [all, complex]
backward: false
signature: x, y, rtol=1e-5, atol=1e-8, equal_nan=False
params:
  rtol: {each: [1e-5, 0.5, 0.0]}
  atol: {each: [1e-8, 1.0, 0.0]}
  equal_nan: {each: [false, true]}
invalid:
  - {why: rtol is negative, params: {rtol: -1.0}}
  - {why: the shapes do not broadcast, shapes: {x: [2, 3], y: [3, 2]}}
