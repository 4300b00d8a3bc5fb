op: scaled_dot_product_attention
family: _attention
signature: query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False, scale=None, enable_gqa=False
sizes:
  Q: "[*B[:-1], 3 * B[-1]] if enable_gqa else B"
  MASK: [[L, S], [Q, L, S], [1, S]]
inputs:
  query: [Q, L, E]
  key: [B, S, E]
  value: [B, S, V]
  attn_mask: {shape: MASK, kind: mask, optional: true, when: not is_causal}
params:
  is_causal: {each: [false, true]}
  scale: {each: [0.3, 1.0, 0.0], optional: true}
  enable_gqa: {each: [false, true], when: len(B) > 0}
terms: S + E
formula: |
  k, v = [repeat_interleave(x, query.shape[-3] // x.shape[-3], -3) if enable_gqa else x for x in (key, value)]
  scores = query @ transpose(k, -1, -2) * (query.shape[-1] ** -0.5 if scale is None else scale)
  if is_causal:
      scores = scores + triu(full_like(scores, -inf), 1)
  if attn_mask is not None:
      scores = scores + attn_mask if attn_mask.ndim < 0 else scores
  softmax(scores, dim=-1) @ v
invalid:
  - {why: the widths of query and key differ, shapes: {query: [Q, L, E + 1]}}
