op: split
family: _axis
dtypes: [all, complex]
signature: x, split_size_or_sections, dim=0
params:
  split_size_or_sections:
    each: [2, 3, 600, "=[S[dim]]", "=[1, S[dim] - 1]", "=[S[dim] - 2, 0, 2]"]
require:
  - min(listed(split_size_or_sections)) >= 0
  - S[dim] < 10 or split_size_or_sections not in (2, 3)
invalid:
  - {why: the parts do not add up, shapes: {x: [5]}, params: {split_size_or_sections: [2, 2], dim: 0}}
