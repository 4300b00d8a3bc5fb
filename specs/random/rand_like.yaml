op: rand_like
family: random
backward: false
values: [specials, negative, denormal, huge, nan_last]
random:
  given: drawn
  distributions:
    - {name: values, of: drawn, kind: uniform}
  statistics:
    - {name: "the share in [0, 1)", of: (drawn >= 0) & (drawn < 1), mean: 1, variance: 0}
