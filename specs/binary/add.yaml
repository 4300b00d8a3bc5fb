op: add
family: binary
dtypes: [all, complex]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true}
params:
  alpha: {each: [2, -3, 0], optional: true, when: data_kind != "bool"}
cases:
  - {dtype: complex64, params: {alpha: 2-3j}}
