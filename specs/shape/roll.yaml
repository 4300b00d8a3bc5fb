op: roll
family: shape
dtypes: [all, complex]
params:
  shifts: {each: [1, 0, -2, 9, [1, -1], [-7, 2]]}
  dims: {each: [0, 1, -1, -3, [0, 1], [-1, 0], [1, 1]], optional: true}
require:
  - len(listed(shifts)) == len(listed(dims))
  - dims is None or all([-len(S) <= axis < len(S) for axis in listed(dims)])
invalid:
  - {why: the lists differ in length, shapes: {x: [2, 3]}, params: {shifts: [1, 1], dims: [0]}}
