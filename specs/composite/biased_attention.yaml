op: biased_attention
doc: Attention with a mask that is added to the scores.
family: _attention
inputs:
  query: [B, L, E]
  key: [B, S, E]
  value: [B, S, V]
  bias: MASK
params:
  scale: {each: [0.3], optional: true}
mixed_precision: [bias]
terms: S + E
expr: scaled_dot_product_attention(query, key, value, bias, scale=scale)
formula: |
  scores = query @ transpose(key, -1, -2) * (query.shape[-1] ** -0.5 if scale is None else scale) + bias
  blind = all(scores == -inf, dim=-1, keepdim=True)
  where(blind, 0, softmax(where(blind, 0, scores), dim=-1)) @ value
