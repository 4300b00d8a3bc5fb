op: view_as_complex
family: shape
dtypes: [float32, float64]
inputs:
  x: [S, 2]
skip_layouts:
  - {of: x, reason: "A view needs the two parts of each number side by side, at an even offset."}
invalid:
  - {why: the last axis is not of size 2, shapes: {x: [2, 3]}}
require: 0 not in S  # torch refuses the strides that numpy gives an empty array
