op: triu
family: _matrices
dtypes: [all, complex]
signature: x, diagonal=0
params:
  diagonal: {each: [0, 1, -1, 2, -3, 7, -7], optional: true}
invalid:
  - {why: the input is not a matrix, shapes: {x: [3]}}
