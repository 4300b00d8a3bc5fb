op: triplet_margin_loss
family: _embeddings
promotes: true
dtypes: [floats, complex]
signature: anchor, positive, negative, margin=1.0, p=2.0, eps=1e-6, swap=False, reduction="mean"
inputs:
  anchor: [B, D]
  positive: [B, D]
  negative: [B, D]
params:
  margin: {each: [1.0, 0.25]}
  p, eps: {each: [[2.0, 1e-6], [1.0, 1e-6], [3.0, 0.25]]}
  swap: {each: [false, true]}
  reduction: {each: [mean, sum, none]}
more_values: [close]
terms: D if reduction == "none" else D * prod(B)
formula: |
  far = pairwise_distance(anchor, negative, p, eps)
  far = minimum(far, pairwise_distance(positive, negative, p, eps)) if swap else far
  losses = clamp(margin + pairwise_distance(anchor, positive, p, eps) - far, min=0)
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
invalid:
  - {why: the widths differ, shapes: {anchor: [2, 3], positive: [2, 3], negative: [2, 4]}}
