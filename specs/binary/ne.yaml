op: ne
family: binary
dtypes: [all, complex]
promotes: true
backward: false
inputs:
  y: {scalar: true}
