op: sub
family: binary
dtypes: [floats, integers]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true}
params:
  alpha: {each: [2, -3, 0], optional: true}
