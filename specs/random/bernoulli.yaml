op: bernoulli
family: random
backward: false
inputs:
  x: {domain: [0, 1], confined: true}
values: [singular, small, all_zero]
random:
  given: where(x == 1, x, where((drawn != 0) & (x != 0), ones_like(x), 0))
  statistics:
    - {name: the share of ones, of: drawn, mean: x, variance: x * (1 - x)}
    - {name: the share of likely ones, of: drawn * (x > 0.5), mean: x * (x > 0.5), variance: x * (1 - x) * (x > 0.5)}
