op: trace
family: matmul
dtypes: [floats, integers, complex]
sizes:
  S: {each: [[1, 1], [4, 4], [3, 5], [5, 3], [19, 19]], long: [[129, 129]], empty: [[0, 3]], up_to: 4096}
inputs:
  x: S
terms: min(S)
invalid:
  - {why: the input is not a matrix, shapes: {x: [2, 2, 2]}}
