op: hardtanh
family: unary
exact: true
signature: x, min_val=-1.0, max_val=1.0
dtypes: [floats, int8, int16, int32, int64]  # torch refuses a negative bound for uint8
params:
  min_val, max_val: {each: [[-1.0, 1.0], [0.0, 2.0], [-3.0, 0.0], [0.25, 0.75], [1.0, 1.0]]}
points: [min_val, max_val]
invalid:
  - {why: min_val is above max_val, params: {min_val: 1.0, max_val: -1.0}}
# Torch's slope at NaN depends on the element's place in the vector.
truth: where(isnan(x), x, hardtanh(where(isnan(x), 0, x), min_val=min_val, max_val=max_val))
