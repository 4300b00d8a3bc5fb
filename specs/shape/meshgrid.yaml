op: meshgrid
family: shape
light: true
signature: '*tensors, indexing="ij"'
dtypes: [floats, int64, bool, complex]
sizes:
  M, N: {each: [[3, 4], [1, 5], [3, 3]], long: [[65, 33]], empty: [[0, 2]], up_to: 128}
  SHAPES: [[[M], [N]], [[M]], [[M], [N], [2]], [[], [N]]]
inputs:
  tensors: {shapes: SHAPES}
params:
  indexing: {each: [ij, xy]}
invalid:
  - {why: there is no such indexing, params: {indexing: ji}}
