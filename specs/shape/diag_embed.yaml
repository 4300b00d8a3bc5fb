op: diag_embed
family: shape
dtypes: [all, complex]
signature: x, offset=0, dim1=-2, dim2=-1
sizes:
  S: {each: [[1], [7], [4, 4], [3, 5], [2, 3, 4]], long: [[129]], empty: [[0], [0, 3]], up_to: 256}
params:
  offset: {each: [0, 1, -1, 2], optional: true}
  dim1, dim2: {each: [[0, 1], [1, 0], [0, 2], [-1, 1]], optional: true}
require: fits([dim1, dim2], len(S) + 1)
invalid:
  - {why: the axes are the same, shapes: {x: [3]}, params: {dim1: 1, dim2: -1}}
