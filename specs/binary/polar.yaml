op: polar
family: binary
dtypes: [float32, float64]
inputs:
  x: {domain: [0, inf], confined: true}  # the result for a negative modulus is undefined
truth: complex(x * cos(y), x * sin(y))  # at a modulus of 0, torch's gradient for it is 0
