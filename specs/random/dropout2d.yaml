op: dropout2d
family: random
signature: x, p=0.5, training=True
sizes:
  S:
    each: [[1, 1, 1, 1], [2, 3, 4, 5], [1, 601, 2, 3], [600, 1, 3, 1], [20, 33, 2, 2]]
    long: [[100, 513, 1, 1], [256, 513, 1, 1]]
    up_to: 260
    empty: [[0, 3, 2, 2]]
params:
  p: {each: [0.5, 0.1, 0.999, 0.001, 0.0, 1.0]}
  training: {each: [true, false]}
# Large cases are costly, so they go only to the rates that gain from them.
require:
  - prod(S) < 50000 or (training and 0 < p < 1)
  - prod(S) < 100000 or p == 0.1
random:
  given: where(drawn[:, :, :1, :1] != 0, x / ((1 - p) or 1), 0) if training else x
  distributions:
    - name: the share of channels dropped
      of: drawn[:, :, 0, 0] == 0
      kind: bernoulli
      p: p * training
invalid:
  - {why: p is above one, params: {p: 1.5, training: true}}
