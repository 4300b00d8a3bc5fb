op: multi_margin_loss
family: _embeddings
signature: input, target, p=1, margin=1.0, weight=None, reduction="mean"
dtypes: [float32, float64]
second_order: false  # torch has none
inputs:
  input: [B, D]
  target: {shape: B, kind: index, below: D}
  weight: {shape: [D], optional: true, grad: false, domain: [0, inf], ordinary: true}
params:
  p: {each: [1, 2]}
  margin: {each: [1.0, 0.25]}
  reduction: {each: [mean, sum, none]}
require: prod(B) > 0  # for an empty batch, torch returns stray memory
terms: D if reduction == "none" else D * prod(B)
# Torch drops a NaN score, so that the loss of a diverged model looks finite.
truth: |
  others = one_hot(target, input.shape[-1]) == 0
  gaps = where(others, margin - gather(input, -1, target[..., None]) + input, 0)
  losses = mean(where(gaps <= 0, 0, gaps) ** p, dim=-1) * (1 if weight is None else take(weight, target))
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
invalid:
  - {why: a class is past the last, shapes: {input: [2, 3], weight: [3]}, values: {target: [0, 3]}}
  - {why: p is neither 1 nor 2, params: {p: 3}}
