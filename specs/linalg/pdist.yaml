op: pdist
family: _distance
signature: input, p=2
inputs:
  input: {shape: [P, M], terms: P}
params:
  p: {each: [2, 1, 3, 0, 0.5, =inf]}
terms: M
invalid:
  - {why: the input has three axes, shapes: {input: [2, 3, 4]}}
require: P * M > 0  # torch's backward crashes on an empty input
