op: tensor_split
family: _axis
light: true
signature: x, indices_or_sections, /, dim=0
dtypes: [floats, int64, bool, complex]
sizes:
  S: {each: [[1], [7], [4, 4], [3, 5], [2, 3, 4]], long: [[1025]], empty: [[0, 3]], up_to: 512}
params:
  indices_or_sections: {each: [2, 3, 1, 5, [1, 3], [2, 2, 9], [-2]]}
invalid:
  - {why: there are no parts, shapes: {x: [5]}, params: {indices_or_sections: 0, dim: 0}}
