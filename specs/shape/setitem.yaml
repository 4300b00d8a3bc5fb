op: setitem
family: _assignment
doc: Assigning to integers, slices, None and an ellipsis, with a value that broadcasts.
dtypes: [floats, int8, int64, bool, complex]
signature: x, index, value, /
sizes:
  # The least rank, the index, and the shape of what it selects.
  RANK, INDEX, PART:
    - [0, "at[...]", S]
    - [1, "at[0]", "S[1:]"]
    - [1, "at[-1]", "S[1:]"]
    - [1, "at[1:]", "[len(range(n)[1:]) for n in S[:1]] + S[1:]"]
    - [1, "at[::2]", "[len(range(n)[::2]) for n in S[:1]] + S[1:]"]
    - [1, "at[-3:100]", "[min(n, 3) for n in S[:1]] + S[1:]"]
    - [1, "at[3:1]", "[0] + S[1:]"]
    - [1, "at[..., -1]", "S[:-1]"]
    - [1, "at[None, ..., 1::3, None]", "[1] + S[:-1] + [len(range(n)[1::3]) for n in S[-1:]] + [1]"]
    - [2, "at[-1, 0]", "S[2:]"]
    - [2, "at[:, 0]", "S[:1] + S[2:]"]
    - [3, "at[::2, -1, :-1]", "[(n + 1) // 2 for n in S[:1]] + [n - 1 for n in S[2:3]] + S[3:]"]
  VALUE: [PART, "PART[1:]", "[*PART[:-1], 1][:len(PART)]", [], "[1, *PART]"]
inputs:
  x: S
  value: {shape: VALUE, scalar: true}
params:
  index: =INDEX
require: len(S) >= RANK and (0 not in S or RANK < 2)
mixed_precision: [[x], [value]]
expr: |
  x[index] = value
  x
cases:
  - {shapes: {x: [], value: []}, params: {index: "=at[...]"}}
invalid:
  - {why: the value does not broadcast, shapes: {x: [4], value: [2]}, params: {index: "=at[1:]"}}
  - {why: the index is past the end, shapes: {x: [3], value: []}, params: {index: 3}}
