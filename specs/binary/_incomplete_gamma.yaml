# Torch has no gradient for the shape x.
family: _incomplete_gamma
extends: _special_pair
dtypes: [float16, bfloat16, float32]  # above a shape of 20, torch's float64 has only nine digits
inputs:
  x: {domain: [0.0009765625, inf], confined: true, grad: false}
  y: {domain: [0, inf]}
points: [1.1, 20, 21, 200, 210]  # where the usual series and fractions change
skip_values:
  large: &far The result is 0 or 1 there, unless y is within the root of x of it. A literal case has that.
  huge: *far
  extreme: *far
