op: reshape
family: shape
dtypes: [all, complex]
params:
  shape: {each: ["=S[::-1]", [-1], "=[1, *S]", "=[*S[:1], -1, 1]", "=[prod(S[:-1]), *S[-1:]]"]}
require: 0 not in S or -1 not in shape
invalid:
  - {why: the sizes do not multiply to the count, shapes: {x: [2, 3]}, params: {shape: [4, 2]}}
  - {why: two sizes are left open, shapes: {x: [2, 3]}, params: {shape: [-1, -1]}}
