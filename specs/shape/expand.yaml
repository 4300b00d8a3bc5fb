op: expand
family: shape
dtypes: [all, complex]
sizes:
  S:
    each: [[], [1], [7], [1, 1], [1, 5], [5, 1], [4, 4], [3, 1, 4], [1, 3, 1], [2, 1, 3, 1, 2]]
    long: [[1025, 1]]
    empty: [[0, 1]]
    also: [[2, 1, 4, 1], [2, 1, 2, 1, 3, 2]]
    up_to: 4096
  R: {each: [1, 3, 4], long: [300], empty: [0], up_to: 256}
params:
  size:
    each: ["=[R if n == 1 else n for n in S]", "=[R if n == 1 else -1 for n in S]", "=[R, *S]",
           "=[2, 1, *[R if n == 1 else n for n in S]]"]
require: R < 300 or prod(S) < 8
inputs:
  x: {terms: "2 * R ** max(sum([n == 1 for n in S]), 1)"}
invalid:
  - {why: an axis that is not 1 grows, shapes: {x: [2, 3]}, params: {size: [4, 3]}}
  - {why: a new axis is left open, shapes: {x: [3]}, params: {size: [-1, 3]}}
  - {why: an axis is lost, shapes: {x: [1, 3]}, params: {size: [3]}}
