op: gammainc
family: _special_pair
doc: The shape x has no gradient in torch.
dtypes: [float16, bfloat16, float32]  # above a shape of 20, torch's float64 has nine digits
inputs:
  x: {domain: [0.0009765625, inf], confined: true, grad: false}
  y: {domain: [0, inf]}
points: [1.1, 20, 21, 200, 210]  # where the usual series and fractions change
skip_values:
  large: &far The result is 0 or 1 there, but within the root of the shape. A literal case is inside that.
  huge: *far
  extreme: *far
cases:
  - {values: {x: [1000, 1000, 1000, 10000], y: [960, 1000, 1048, 10112]}}
