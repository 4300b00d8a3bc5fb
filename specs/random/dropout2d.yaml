op: dropout2d
family: random
signature: x, p=0.5, training=True
sizes:
  S: {each: [[1, 1, 1, 1], [2, 3, 4, 5], [1, 601, 2, 3], [600, 1, 3, 1], [20, 33, 2, 2]], empty: [[0, 3, 2, 2]]}
params:
  p: {each: [0.5, 0.1, 0.8, 0.0, 1.0]}
  training: {each: [true, false]}
random:
  given: where(drawn[:, :, :1, :1] != 0, x / ((1 - p) or 1), 0) if training else x
  statistics:
    - name: the share of channels dropped
      of: drawn[:, :, 0, 0] == 0
      mean: p * training
      variance: p * (1 - p) * training
    - name: the share of channels dropped in two samples together
      of: (drawn[:-1:2, :, 0, 0] == 0) & (drawn[1::2, :, 0, 0] == 0)
      mean: p ** 2 * training
      variance: p ** 2 * (1 - p ** 2) * training
invalid:
  - {why: p is above one, params: {p: 1.5, training: true}}
