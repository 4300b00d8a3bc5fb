op: rand_like
family: random
backward: false
values: [specials, negative, denormal, huge, nan_last]
random:
  given: drawn
  statistics:
    - {name: "the share in [0, 1)", of: (drawn >= 0) & (drawn < 1), mean: 1, variance: 0}
    - {name: the mean, of: drawn, mean: 0.5, variance: 1 / 12}
    - {name: the share in the middle half, of: (drawn >= 0.25) & (drawn < 0.75), mean: 0.5, variance: 0.25}
