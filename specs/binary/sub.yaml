op: sub
family: binary
dtypes: [floats, integers, complex]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true}
params:
  alpha: {each: [2, -3, 0], optional: true}
cases:
  - {dtype: complex64, params: {alpha: 2-3j}}
