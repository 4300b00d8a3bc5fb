op: bitwise_right_shift
family: binary
dtypes: integers
promotes: true
backward: false
inputs:
  x: {scalar: true}
  y: {scalar: true, domain: [0, 7]}
