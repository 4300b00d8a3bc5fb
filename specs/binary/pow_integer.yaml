op: pow_integer
family: binary
doc: pow between integer tensors, negative exponents included.
dtypes: integers
promotes: true
inputs:
  x: {scalar: true}
expr: x ** y
# Nearly every draw holds a negative exponent, which some frameworks leave undefined.
cases:
  - {dtype: int8, values: {x: [0, 0, -1, -1, -2, 3, 3], y: [0, 5, 126, 127, 7, 4, 5]}}
  - {dtype: int16, values: {x: [[0], [-2], [7]], y: [0, 1, 5, 15]}}
  - {dtype: int32, values: {x: [0, -1, -3, 3, 3, 2, 3], y: [0, 65, 3, 19, 21, 64, 70]}}
  - {dtype: int64, values: {x: [0, -1, -2, 3, 7, 2, 3], y: [0, 1001, 63, 39, 22, 64, 70]}}
