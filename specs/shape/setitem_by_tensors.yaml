op: setitem_by_tensors
family: _assignment
doc: Assigning by index tensors. Those that a slice separates put their axes first.
sizes:
  S: {each: [[3, 3, 3], [4, 3, 5], [6, 4, 3, 2]], long: [[1025, 3, 3]], up_to: 4096}
  # Which of several writes to one place stays is not defined, so i has no index twice.
  I, J: {each: [[[3], [3]], [[], []], [[2], []], [[3, 1], [1, 2]], [[1], [2]]], empty: [[[0], [0]]]}
  BOTH: "J if len(I) == 1 and I[0] == 1 else I[:1] + J[1:]"
  PART: >
    (I + S[1:] if form == "i" else S[:1] + J + S[2:] if form == ":, j" else BOTH + S[2:]
    if form == "i, j" else BOTH + S[1:2] + S[3:] if form == "i, :, j" else S[:1] + J + S[3:])
  VALUE: [PART, "PART[-1:]", []]
inputs:
  x: S
  i: {shape: I, kind: index, below: "S[0]", negative: true, distinct_along: 0}
  j:
    shape: J
    kind: index
    below: "S[1 if form in ('i, j', ':, j') else 2]"
    negative: true
    distinct_along: -1
  value: {shape: VALUE, scalar: true}
params:
  form: {each: [i, ":, j", "i, j", "i, :, j", ":, -1, j"]}
require:
  - all([n <= S[0] for n in I[:1]]) and all([n <= min(S[1:3]) for n in J[-1:]])
expr: |
  x[at[i] if form == "i" else at[:, j] if form == ":, j" else at[i, j] if form == "i, j"
    else at[i, :, j] if form == "i, :, j" else at[:, -1, j]] = value
  x
