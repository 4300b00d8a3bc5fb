op: mul
family: binary
dtypes: all
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true}
