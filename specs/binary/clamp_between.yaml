op: clamp_between
family: binary
doc: clamp with tensors as bounds.
dtypes: [floats, integers]
exact: true
promotes: true
inputs:
  x: X
  low: {shape: Y, optional: true}
  high: {shape: Y, optional: true}  # torch's backward fails where one bound alone widens x
require: low is not None or high is not None
expr: clamp(x, min=low, max=high)
# Below two equal bounds, torch gives the gradient to neither.
truth: |
  y = clamp(x, min=low, max=high)
  y if low is None or high is None else where((low == high) & (x < low), high, y)
cases:
  - {shapes: {x: [3, 4], low: [4], high: [3, 1]}}
  - {shapes: {x: [3, 4], low: [], high: [3, 4]}}
