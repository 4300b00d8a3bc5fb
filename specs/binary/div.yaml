op: div
family: binary
dtypes: [floats, integers]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true, divisor: true}
params:
  rounding_mode: {each: [floor, trunc], optional: true}
