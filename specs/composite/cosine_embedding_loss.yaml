op: cosine_embedding_loss
family: _embeddings
signature: input1, input2, target, margin=0.0, reduction="mean"
inputs:
  input1: [B, D]
  input2: [B, D]
  target: {shape: B, among: [1, -1], grad: false}
params:
  margin: {each: [0.0, 0.5, -0.25]}
  reduction: {each: [mean, sum, none]}
terms: D if reduction == "none" else D * prod(B)
formula: &textbook |
  squares = [sum(x * x, dim=-1) + 1e-12 for x in (input1, input2)]
  cosine = sum(input1 * input2, dim=-1) / sqrt(squares[0] * squares[1])
  losses = where(target > 0, 1 - cosine, clamp(cosine - margin, min=0))
  losses if reduction == "none" else mean(losses) if reduction == "mean" else sum(losses)
variants:
  - {name: the 1e-12 under the root is not rounded to float32, expr: *textbook}
invalid:
  - {why: the widths differ, shapes: {input1: [2, 3], input2: [2, 4], target: [2]}}
