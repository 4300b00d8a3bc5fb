op: aminmax
family: _ranked
dtypes: [floats, uint8, int32, int64]
exact: true
params:
  dim: {each: [0, 1, -1, -3], optional: true}
