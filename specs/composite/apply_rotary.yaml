op: apply_rotary
family: _rotary
promotes: true
light: true
doc: The rotation by tables of cosines and sines, as fused kernels take it.
inputs:
  x: [B, L, 2 * PAIRS]
  cosines: {shape: [L, PAIRS], domain: [-1, 1], grad: false, ordinary: true}
  sines: {shape: [L, PAIRS], domain: [-1, 1], grad: false, ordinary: true}
params:
  interleaved: {each: [false, true]}
terms: 2
expr: |
  half = x.shape[-1] // 2
  a, b = (x[..., ::2], x[..., 1::2]) if interleaved else (x[..., :half], x[..., half:])
  turned = [a * cosines - b * sines, a * sines + b * cosines]
  reshape(stack(turned, dim=-1), x.shape) if interleaved else cat(turned, dim=-1)
