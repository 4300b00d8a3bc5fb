op: pow_integer
family: binary
doc: pow between integer tensors, negative exponents included.
dtypes: integers
promotes: true
inputs:
  x: {scalar: true}
expr: x ** y
