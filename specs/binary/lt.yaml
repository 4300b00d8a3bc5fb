op: lt
family: binary
dtypes: all
promotes: true
backward: false
inputs:
  y: {scalar: true}
