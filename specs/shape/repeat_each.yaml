op: repeat_each
family: shape
doc: repeat_interleave with a tensor of counts.
dtypes: [all, complex]
inputs:
  x: {shape: S, terms: 3}
  repeats: {shape: ["S[dim]"], kind: index, below: 4}
params:
  dim: {each: [0, 1, -1, -3]}
require: len(S) > 0 and fits(dim, len(S))
expr: repeat_interleave(x, repeats, dim)
