op: bernoulli
family: random
backward: false
sizes:
  S:
    each: [[], [19], [4099], [64, 65], [6, 20, 35], [2, 3, 4, 5, 7]]
    long: [[43, 4099]]  # in two cases, one for each kind of value
    up_to: 260
    empty: [[0, 3]]
inputs:
  x: {domain: [0, 1], confined: true}
values: [singular, small, all_zero]
points: [0.001, 0.999]  # so that `singular` holds rare events
long_values: [ordinary, singular]
random:
  given: where(x == 1, x, where((drawn != 0) & (x != 0), ones_like(x), 0))
  distributions:
    - {name: the share of ones, of: drawn, kind: bernoulli, p: x}
