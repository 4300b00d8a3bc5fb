op: copysign
family: binary
dtypes: all
promotes: true
exact: true
inputs:
  y: {scalar: true}
