op: linspace
family: creation
signature: start, end, steps, /, dtype=None
params:
  start, end: {each: [[0, 1], [-1, 1], [3, -2.5], [2, 2], [0.1, 0.7], [1000, 1001], [-60000, 60000]]}
  steps: {each: [5, 1, 2, 0, 50, 4099]}
cancels: {value: "abs(start)"}
invalid:
  - {why: steps is negative, params: {steps: -1}}
