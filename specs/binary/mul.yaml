op: mul
family: binary
dtypes: [all, complex]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true}
