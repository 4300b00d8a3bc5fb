op: add
family: binary
dtypes: all
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true}
params:
  alpha: {each: [2, -3, 0], optional: true, when: data_kind != "bool"}
