op: eye
family: creation
signature: n, m=None, /, dtype=None
dtypes: all
exact: true
params:
  n: {each: [4, 1, 0, 33, 300]}
  m: {each: [4, 1, 7, 0, 257], optional: true}
invalid:
  - {why: n is negative, params: {n: -1, m: 2}}
