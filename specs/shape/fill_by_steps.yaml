op: fill_by_steps
family: _update
doc: A recurrence that fills a buffer row by row, each from the row that was written before it.
dtypes: floats
exact: false
sizes:
  STEPS: [1, 2, 5]
  ROW: [[], [3], [2, 19]]
inputs:
  x: [STEPS, ROW]
terms: STEPS
values: [singular, negative, nan_first]
expr: |
  states = zeros_like(x)
  states[0] = x[0]
  for step in range(1, x.shape[0]):
    states[step] = states[step - 1] * 0.5 + x[step]
  states
