op: xlogy
family: binary
dtypes: all
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true, domain: [0, inf]}
