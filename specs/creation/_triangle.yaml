family: _triangle
extends: creation
dtypes: [int32, int64]
exact: true
signature: row, col, /, offset=0, dtype=None
params:
  row, col: {each: [[4, 4], [3, 5], [5, 3], [1, 1], [0, 3], [65, 33]]}
  offset: {each: [0, 1, -1, 4, -7]}
invalid:
  - {why: row is negative, params: {row: -1, col: 2}}
