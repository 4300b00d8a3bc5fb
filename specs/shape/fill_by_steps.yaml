op: fill_by_steps
family: _update
doc: A recurrence that fills a buffer row by row, each from the row that was written before it.
dtypes: [float32, bfloat16]
exact: false
sizes:
  STEPS: [1, 2, 5]
  ROW: {each: [[], [3], [2, 1, 3, 4], [260]], empty: [[0]]}
inputs:
  x: [STEPS, ROW]
terms: STEPS
values: [singular, negative, barely_normal, wide, huge, specials, nan_last, inf_first]
expr: |
  states = zeros_like(x)
  states[0] = x[0]
  for step in range(1, x.shape[0]):
    states[step] = states[step - 1] * 0.5 + x[step]
  states
