op: soft_cross_entropy
doc: cross_entropy with probabilities as its target.
family: _classes
inputs:
  input: [B, C, EXTRA]
  target: {shape: [B, C, EXTRA], domain: [0, 1], confined: true}
  weight: {shape: [C], optional: true, grad: false, domain: [0, inf]}
params:
  reduction: {each: [mean, sum, none]}
  label_smoothing: {each: [0.0, 0.2]}
mixed_precision: [target, weight]
terms: C * (1 if reduction == "none" else prod(B) * prod(EXTRA))
expr: cross_entropy(input, target, weight, reduction=reduction, label_smoothing=label_smoothing)
# Drawn targets never add up to 1, and some frameworks take no others. Their formulas agree with
# torch's only on such targets, so the gradient of the target, which leads off them, is left out.
cases:
  - &batch
    shapes: {input: [3, 4]}
    values: {target: [[0.5, 0.25, 0.125, 0.125], [0, 1, 0, 0], [0.25, 0.25, 0.25, 0.25]]}
    omit: [weight]
    frozen: [target]
    params: {reduction: mean, label_smoothing: 0.0}
  - {<<: *batch, params: {reduction: sum, label_smoothing: 0.2}}
  - {<<: *batch, params: {reduction: none, label_smoothing: 0.2}}
  - values: {input: [[1000, -1000, 0], [-80, -90, -85]], target: [[0.75, 0, 0.25], [0.125, 0.5, 0.375]]}
    omit: [weight]
    frozen: [target]
    params: {reduction: none, label_smoothing: 0.0}
  - shapes: {input: [1, 3, 2]}
    values: {target: [[[0.5, 0], [0.25, 0.125], [0.25, 0.875]]]}
    omit: [weight]
    frozen: [target]
    params: {reduction: mean, label_smoothing: 0.2}
