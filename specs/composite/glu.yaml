op: glu
family: composite
signature: x, dim=-1
sizes:
  S: {each: [[2], [38], [4, 4], [6, 5], [3, 2], [2, 4, 6], [2, 3, 1, 2, 4]], long: [[2050], [2, 4097]], empty: [[0, 4]], also: [[2, 2, 4, 6], [2, 4, 2, 2, 2, 2]], up_to: 32768}
require: S[dim] % 2 == 0
terms: 1
formula: |
  value, gate = chunk(x, 2, dim)
  value * sigmoid(gate)
# Torch's sigmoid is 0 once exp(-gate) overflows, where the product may still be a normal number.
truth: |
  value, gate = chunk(x, 2, dim)
  value * where(gate < -700, exp(clamp(gate, max=-700)), sigmoid(gate))
invalid:
  - {why: the axis is odd, shapes: {x: [2, 3]}, params: {dim: 1}}
