op: multi_head_attention
family: composite
light: true
doc: torch.nn.MultiheadAttention with batch_first and no biases, where memory gives keys and values.
dtypes: [bfloat16, float32]
second_order: false
sizes:
  N: {each: [1, 2], up_to: 8}
  L, S: {each: [[3, 3], [1, 4], [4, 2]], long: [[33, 65]], up_to: 64}
  D: {each: [2, 3], up_to: 16}
inputs:
  x: [N, L, heads * D]
  memory: [N, S, heads * D]
  weights: {shapes: "[[heads * D, heads * D]] * 4", scale: (heads * D) ** -0.5, ordinary: true}
params:
  heads: {each: [2, 1, 3]}
  is_causal: {each: [false, true]}
terms: S + heads * D
values: [all_zero, wide, singular, negative, tiny, nan_last]
long_values: [ordinary]
skip_values:
  masked: &unmasked This op takes no mask of -inf.
  masked_row: *unmasked
expr: |
  projected = [linear(source, weight) for source, weight in zip([x, memory, memory], weights[:3])]
  q, k, v = [transpose(reshape(y, [*y.shape[:2], heads, -1]), 1, 2) for y in projected]
  attended = scaled_dot_product_attention(q, k, v, is_causal=is_causal)
  linear(reshape(transpose(attended, 1, 2), x.shape), weights[3])
