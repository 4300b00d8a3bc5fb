op: randn_like
family: random
backward: false
values: [specials, negative, denormal, huge, nan_last]
random:
  given: drawn
  statistics:
    - {name: the mean, of: drawn, mean: 0, variance: 1}
    - {name: the mean square, of: drawn * drawn, mean: 1, variance: 2}
    - {name: the share past two deviations, of: abs(drawn) > 2, mean: 0.0455, variance: 0.0455 * 0.9545}
