op: remainder_of_scalar
family: unary
doc: remainder with a number on the left.
dtypes: [floats, integers]
backward: false  # torch has no derivative
inputs:
  x: {divisor: true}
params:
  number: {each: [7, 0, '=9 if data_kind == "unsigned" else -5', 2.5]}
expr: number % x
