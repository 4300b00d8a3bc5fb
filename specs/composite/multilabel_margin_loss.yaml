op: multilabel_margin_loss
family: _embeddings
doc: Each row of target lists its classes, up to the first -1.
signature: input, target, reduction="mean"
dtypes: [float32, float64]
second_order: false  # torch has none
sizes:
  B: {each: [[], [1], [6]], long: [[300]], up_to: 128}
  D: {each: [1, 4, 9], long: [67], up_to: 64}
inputs:
  input: [B, D]
  target: {shape: [B, D], kind: index, below: D, including: -1}
params:
  reduction: {each: [mean, sum, none]}
terms: D * D if reduction == "none" else D * D * prod(B)
# Torch drops a NaN score, so that the loss of a diverged model looks finite.
truth: |
  listed_ = cumsum(target < 0, dim=-1) == 0
  chosen = where(listed_, target, 0)
  others = ~any((one_hot(chosen, input.shape[-1]) == 1) & listed_[..., None], dim=-2, keepdim=True)
  gaps = where(listed_[..., None] & others, 1 - gather(input, -1, chosen)[..., None] + input[..., None, :], 0)
  losses = sum(where(gaps <= 0, 0, gaps), dim=[-1, -2]) / input.shape[-1]
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
cases:  # no class, every class, and classes after the end of the list
  - {shapes: {input: [3, 3]}, values: {target: [[-1, 0, 1], [2, 0, 1], [1, -1, 2]]}, params: {reduction: none}}
invalid:
  - {why: a class is past the last, shapes: {input: [3]}, values: {target: [0, 3, -1]}}
  - {why: the shapes differ, shapes: {input: [2, 3], target: [2, 2]}}
