op: pad
family: shape
dtypes: [all, complex]
signature: x, pad, mode="constant", value=None
sizes:
  S:
    each: [[1], [7], [4, 4], [3, 5], [2, 1], [2, 4, 5], [2, 3, 4, 5], [1, 2, 3, 4, 3]]
    long: [[2, 1025], [3, 65, 33]]
    empty: [[0], [0, 2, 4]]
    also: [[2, 3, 2, 2, 3, 2]]
    up_to: 4096
inputs:
  x: {terms: 1 if mode == "constant" else 2 ** len(pad)}
params:
  pad:
    each: [[1, 2], [0, 0], [3, 0], [4, 6], [-1, 2], [-1, -2], [2, 1, 0, 3], [1, -1, -2, 1],
           [1, 2, 2, 0, 1, 1]]
  mode: {each: [constant, reflect, replicate, circular], optional: true}
  value: {each: [0, 3, "=-1.5 if data_kind == 'float' else 1", "=-inf if data_kind == 'float' else 2"],
          optional: true, when: mode == "constant"}
require:
  - len(pad) <= 2 * len(S)
  - all([n + min(a, 0) + min(b, 0) >= (mode != "constant") for n, a, b in zip(S[::-1][:len(pad) // 2], pad[::2], pad[1::2])])
  - mode == "constant" or len(S) - len(pad) // 2 in (1, 2) and 0 not in S[len(S) - len(pad) // 2 - 1:]
  - mode not in ("reflect", "replicate") or data_kind != "bool"
  - mode != "reflect" or all([pad[i] < S[-1 - i // 2] for i in range(len(pad))])
  - mode != "circular" or all([pad[i] <= S[-1 - i // 2] + min(pad[i ^ 1], 0) for i in range(len(pad))])
invalid:
  - {why: a pair is incomplete, shapes: {x: [2, 3]}, params: {pad: [1, 1, 1], mode: constant}}
  - {why: there are more pairs than axes, shapes: {x: [3]}, params: {pad: [1, 1, 1, 1], mode: constant}}
  - {why: more is cropped than there is, shapes: {x: [3]}, params: {pad: [-2, -2], mode: constant}}
  - {why: the reflection is longer than the axis, shapes: {x: [2, 3]}, params: {pad: [3, 0], mode: reflect}}
