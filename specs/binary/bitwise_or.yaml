op: bitwise_or
family: binary
dtypes: [integers, bool]
promotes: true
backward: false
inputs:
  x: {scalar: true}
  y: {scalar: true}
