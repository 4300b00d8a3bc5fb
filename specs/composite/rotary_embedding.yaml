op: rotary_embedding
family: _rotary
doc: Pair i of the token at position t turns by t * base ** (-i / PAIRS). The first token is at offset.
inputs:
  x: [B, L, 2 * PAIRS]
params:
  interleaved: {each: [false, true]}
  base: {each: [10000.0, 500000.0]}
  offset: {each: [0, 7, 3001]}  # no half type holds the last
terms: 2
expr: |
  pairs, wide = x.shape[-1] // 2, dtype("float64")
  positions = arange(offset, offset + x.shape[-2], 1, dtype=wide)
  angles = positions[:, None] * exp(arange(0, pairs, 1, dtype=wide) * (-log(base) / pairs))
  apply_rotary(x, to(cos(angles), dtype=x.dtype), to(sin(angles), dtype=x.dtype), interleaved)
cases:
  - {shapes: {x: [1, 2, 3, 64]}, params: {offset: 131069, base: 500000.0}, dtype: float32}
  - {shapes: {x: [1, 2, 3, 64]}, params: {offset: 131069, base: 500000.0}, dtype: float64}
