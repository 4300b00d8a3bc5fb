op: pow
family: binary
dtypes: [floats, complex]  # pow_integer has the rest: torch refuses an integer to a negative number
promotes: true
inputs:
  x: {scalar: true, domain: [0, inf]}
  y: {scalar: true}
