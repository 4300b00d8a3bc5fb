op: copy_within
family: _update
dtypes: [float32, bfloat16, int64]
doc: >
  Copies one part of a tensor over another. Parts that overlap are read through a copy, as torch
  requires, and a compiler must not drop that copy.
sizes:
  S: {each: [[2], [7], [4, 4], [6, 5], [3, 3, 4]], long: [[1025], [65, 65]], empty: [[3, 0]], up_to: 1024}
params:
  move: {each: [later, earlier, reversed, transposed, interleaved, halves, same]}
require: S[0] > 1 and (move != "transposed" or (len(S) > 1 and S[0] == S[1]))
expr: |
  half = x.shape[0] // 2
  if move == "later":
    x[1:] = clone(x[:-1])
  elif move == "earlier":
    x[:-1] = clone(x[1:])
  elif move == "reversed":
    x[...] = flip(x, [0])
  elif move == "transposed":
    x[...] = clone(transpose(x, 0, 1))
  elif move == "interleaved":
    x[:2 * half:2] = x[1::2]
  elif move == "halves":
    x[:half] = x[-half:]
  else:
    x[1:] = x[1:]
  x
