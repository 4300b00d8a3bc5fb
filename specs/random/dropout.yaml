op: dropout
family: random
signature: x, p=0.5, training=True
sizes:
  S:
    each: [[], [19], [4099], [64, 65], [6, 20, 35], [2, 3, 4, 5, 7]]
    long: [[3, 17, 1009], [96, 8192]]
    up_to: 260
    empty: [[0, 3]]
params:
  p: {each: [0.5, 0.1, 0.999, 0.001, 0.0, 1.0]}
  training: {each: [true, false]}
# Large cases are costly, so they go only to the rates that gain from them.
require:
  - prod(S) < 50000 or (training and 0 < p < 1)
  - prod(S) < 300000 or p == 0.1
random:
  given: where(drawn != 0, x / ((1 - p) or 1), 0) if training else x
  distributions:
    - {name: the dropped share, of: drawn == 0, kind: bernoulli, p: p * training}
invalid:
  - {why: p is above one, params: {p: 1.5, training: true}}
  - {why: p is negative, params: {p: -0.1, training: true}}
