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
# Torch's fused kernel has no second derivative, and gives 0 for a NaN query. Extra axes avoid it.
truth: |
  lifted = [x[None, None, None] for x in (query, key, value)]
  scaled_dot_product_attention(*lifted, attn_mask, dropout_p, is_causal, scale, enable_gqa)[0, 0, 0]
formula: &textbook |
  k, v = key, value
  if enable_gqa:
      k, v = [repeat_interleave(x, query.shape[-3] // x.shape[-3], -3) for x in (k, v)]
  scores = query @ transpose(k, -1, -2) * (query.shape[-1] ** -0.5 if scale is None else scale)
  seen = (tril(ones_like(scores)) if is_causal else ones_like(scores)) > 0
  seen = seen if attn_mask is None else seen & attn_mask
  blind = ~any(seen, dim=-1, keepdim=True)
  where(blind, 0, softmax(where(seen | blind, scores, -inf), dim=-1)) @ v
variants:
  - {name: a key that is masked out is never read, expr: *textbook}
  - name: a key that is masked out is never read, and a row whose other scores are all -inf is 0
    expr: |
      k, v = key, value
      if enable_gqa:
          k, v = [repeat_interleave(x, query.shape[-3] // x.shape[-3], -3) for x in (k, v)]
      scores = query @ transpose(k, -1, -2) * (query.shape[-1] ** -0.5 if scale is None else scale)
      seen = (tril(ones_like(scores)) if is_causal else ones_like(scores)) > 0
      scores = where(seen if attn_mask is None else seen & attn_mask, scores, -inf)
      blind = all(scores == -inf, dim=-1, keepdim=True)
      where(blind, 0, softmax(where(blind, 0, scores), dim=-1)) @ v
invalid:
  - {why: the widths of query and key differ, shapes: {query: [Q, L, E + 1]}}
