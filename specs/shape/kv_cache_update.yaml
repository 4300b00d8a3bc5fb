op: kv_cache_update
family: _update
doc: >
  Writes the keys of T new tokens into a cache: after those that it holds, at given positions, or at
  other positions in each sequence.
dtypes: [float32, float16, bfloat16, int8]
sizes:
  N: {each: [1, 2], empty: [0], up_to: 64}
  HEADS: {each: [1, 3], up_to: 64}
  SLOTS: {each: [5, 8], long: [257], up_to: 2048}
  T: [1, 3]
  E: {each: [1, 4], up_to: 256}
inputs:
  cache: [N, HEADS, SLOTS, E]
  new: [N, HEADS, T, E]
  positions:
    shape: "[N, 1, T] if form == 'ragged' else [T]"
    kind: index
    below: SLOTS
    distinct_along: -1
    when: form != "append"
  sequences: {shape: [N, 1, 1], kind: index, below: N, distinct_along: 0, when: form == "ragged"}
params:
  form: {each: [append, indexed, ragged]}
  filled: {each: [0, 2, =SLOTS - T], when: form == "append"}
require: T <= SLOTS and (filled or 0) + T <= SLOTS
expr: |
  if form == "append":
    cache[:, :, filled:filled + new.shape[2]] = new
  elif form == "indexed":
    cache[:, :, positions] = new
  else:
    cache[sequences[:, 0], :, positions[:, 0]] = transpose(new, 1, 2)
  cache
