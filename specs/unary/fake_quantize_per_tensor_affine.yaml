op: fake_quantize_per_tensor_affine
family: unary
light: true
signature: x, scale, zero_point, quant_min, quant_max, /
sizes:
  S: {each: [[], [7], [67], [5, 13], [2, 3, 11]], long: [[4097]], empty: [[0]], up_to: 512}
inputs:
  x: {domain: [-inf, inf], confined: true}  # a NaN has no integer to become
params:
  # Powers of two, for which x / scale and x * (1 / scale) agree on every tie.
  scale: {each: [0.25, 1.0, 0.015625]}
  zero_point, quant_min, quant_max: {each: [[0, -128, 127], [128, 0, 255], [3, 0, 15]]}
points:
  - 0.5 * scale
  - 1.5 * scale
  - -2.5 * scale
  - (quant_min - zero_point) * scale
  - (quant_min - zero_point - 0.5) * scale
  - (quant_max - zero_point + 0.25) * scale
  - (quant_max - zero_point + 0.5) * scale
invalid:
  - {why: zero_point is out of range, params: {zero_point: 16, quant_min: 0, quant_max: 15}}
