# No input is zero, so a mask can be read from the result.
family: random
extends: _base
elementwise: true
sizes:
  S:
    each: [[], [19], [4099], [64, 65], [6, 20, 35], [2, 3, 4, 5, 7]]
    long: [[43, 8192], [1021, 1027]]  # the judge pools three draws, so the first gives a million
    up_to: 260
    empty: [[0, 3]]
inputs:
  x: {shape: S, domain: [0, inf]}
values: [negative, both_signs, small, tiny, large, huge]
long_values: [ordinary]
starter: |
  # The family gives x. `drawn` is the subject's output; `given` is what it must then equal.
  expr: x * bernoulli(full_like(detach(x), 0.5))
  random:
    given: where(drawn != 0, x, 0)
    distributions:
      - {name: the kept share, of: drawn != 0, kind: bernoulli, p: 0.5}
