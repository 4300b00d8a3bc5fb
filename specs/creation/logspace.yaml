op: logspace
family: creation
signature: start, end, steps, /, base=10.0, dtype=None
params:
  start, end: {each: [[0, 1], [-3, 3], [2, -2.5], [1, 1]]}
  steps: {each: [5, 1, 2, 0, 300]}
  base: {each: [10.0, 2.0, 0.5]}
formula: base ** linspace(start, end, steps, dtype=dtype)
invalid:
  - {why: steps is negative, params: {steps: -1}}
