op: randn_like
family: random
backward: false
sizes:
  S:
    each: [[], [19], [4099], [64, 65], [6, 20, 35], [2, 3, 4, 5, 7]]
    long: [[43, 8192], [1301, 1307]]  # three draws of the last hold 35 values past 4.5 deviations
    up_to: 260
    empty: [[0, 3]]
values: [specials, negative, denormal, huge, nan_last]
random:
  given: drawn
  distributions:
    - {name: values, of: drawn, kind: normal}
