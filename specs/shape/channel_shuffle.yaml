op: channel_shuffle
family: shape
signature: x, groups, /
dtypes: [floats, uint8, complex]
sizes:
  C: {each: [1, 2, 4], up_to: 128}
  N, IMAGE: {each: [[1, [3]], [2, [3, 4]], [2, [2, 1, 3]]], long: [[3, [17, 9]]], empty: [[0, [3]]], up_to: 64}
inputs:
  x: [N, groups * C, IMAGE]
params:
  groups: {each: [2, 1, 3]}
invalid:
  - {why: the channels do not divide, shapes: {x: [1, 5, 2, 2]}, params: {groups: 2}}
