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
terms: C * (1 if reduction == "none" else prod(B) * prod(EXTRA))
expr: cross_entropy(input, target, weight, reduction=reduction, label_smoothing=label_smoothing)
