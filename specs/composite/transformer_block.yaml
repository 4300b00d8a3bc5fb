op: transformer_block
family: _layers
sizes:
  N, L: {each: [[1, 1], [1, 5], [2, 3]], up_to: 24}
inputs:
  x: [N, L, 8]
  w_qkv: {shape: [24, 8], scale: 0.35, ordinary: true}
  w_up: {shape: [6, 8], scale: 0.35, ordinary: true}
  w_down: {shape: [8, 6], scale: 0.4, ordinary: true}
params:
  is_causal: {each: [false, true]}
terms: 8
values: [zeros, constant, small, wide, offset, nan_last]  # its steps have the rest
expr: |
  q, k, v = unbind(permute(unflatten(linear(layer_norm(x, [8]), w_qkv), -1, [3, 2, 4]), [2, 0, 3, 1, 4]))
  attended = scaled_dot_product_attention(q, k, v, is_causal=is_causal)
  y = x + flatten(transpose(attended, 1, 2), 2)
  y + linear(gelu(linear(layer_norm(y, [8]), w_up)), w_down)
