op: diag
family: shape
dtypes: [all, complex]
signature: x, diagonal=0
sizes:
  S: {each: [[1], [4], [17], [1, 1], [4, 4], [3, 5], [5, 3]], long: [[129], [65, 33]], empty: [[0], [0, 3]], up_to: 1024}
params:
  diagonal: {each: [0, 1, -1, 2, -3], optional: true}
invalid:
  - {why: the input has three axes, shapes: {x: [2, 2, 2]}}
