op: masked_fill
family: shape
dtypes: [all, complex]
sizes:
  MASK: [S, "S[1:]", "[*S[:-1], 1][:len(S)]", []]
inputs:
  x: S
  mask: {shape: MASK, kind: mask}
params:
  value: {each: [0, 3, "=-1.5 if data_kind == 'float' else 1", "=-inf if data_kind == 'float' else 2"]}
invalid:
  - {why: the mask does not broadcast, shapes: {x: [2, 3], mask: [2]}}
cases:
  - {dtype: complex64, params: {value: 2-3j}}
