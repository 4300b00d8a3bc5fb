op: getitem
family: shape
doc: Basic indexing, by integers, slices, None and an ellipsis.
dtypes: [all, complex]
signature: x, index, /
sizes:
  RANK, INDEX:
    - [0, "at[...]"]
    - [0, "at[None]"]
    - [1, "at[0]"]
    - [1, "at[-1]"]
    - [1, "at[1:]"]
    - [1, "at[:-1]"]
    - [1, "at[::2]"]
    - [1, "at[1::3]"]
    - [1, "at[-3:100]"]
    - [1, "at[-100:2]"]
    - [1, "at[3:1]"]
    - [1, "at[:0]"]
    - [1, "at[..., -1]"]
    - [1, "at[None, ..., 1:-1:2, None]"]
    - [2, "at[-1, 0]"]
    - [2, "at[:, 0]"]
    - [2, "at[1:, ::2, None]"]
    - [3, "at[-2, ..., None, 1::2]"]
    - [3, "at[::2, -1, :-1]"]
params:
  index: =INDEX
require: len(S) >= RANK and (0 not in S or INDEX in (at[...], at[1:], at[::2], at[1:, ::2, None]))
invalid:
  - {why: the index is past the end, shapes: {x: [3]}, params: {index: 3}}
  - {why: the index is before the start, shapes: {x: [3]}, params: {index: -4}}
  - {why: there are too many indices, shapes: {x: [3]}, params: {index: [0, 0]}}
  - {why: the step is zero, shapes: {x: [3]}, params: {index: "=at[::0]"}}
