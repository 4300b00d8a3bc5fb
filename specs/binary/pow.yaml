op: pow
family: binary
dtypes: floats
promotes: true
inputs:
  x: {scalar: true, domain: [0, inf]}
  y: {scalar: true}
