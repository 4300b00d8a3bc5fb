op: randperm
family: creation
signature: n, /, dtype=None
dtypes: [int32, int64]
params:
  n: {each: [1000, 2, 1, 0, 7, 65538]}
random:
  given: drawn
  distributions:
    - {name: the rising pairs, of: "drawn[0:n - 1:2] < drawn[1::2]", kind: bernoulli, p: 0.5}
    - {name: the rising pairs across the halves, of: "drawn[:n // 2] < drawn[n - n // 2:]", kind: bernoulli, p: 0.5}
  statistics:
    - {name: the share that occur once, of: "sort(drawn)[0] == arange(0, n, 1, dtype=dtype('int64'))", mean: 1, variance: 0}
invalid:
  - {why: n is negative, params: {n: -1}}
