op: multinomial
family: random
signature: x, num_samples, /, replacement=False
dtypes: [float32, float64]
elementwise: false
backward: false
sizes:
  B, DRAWS: [[[], 4099], [[3], 1], [[5], 1000], [[4099], 2], [[4099], 1]]
  C: [2, 5, 33]
inputs:
  x: {shape: [B, C], domain: [0.001, 1000], confined: true}  # weights, which need not add up to 1
params:
  num_samples: =DRAWS
  replacement: {each: [true, false]}
require: replacement or DRAWS <= C
values: [singular, large]
long_values: []
random:
  given: drawn
  # Without replacement, only the first draw of a row has the weights' own chances.
  distributions:
    - name: the share of the first class
      of: (drawn if replacement else drawn[..., :1]) == 0
      kind: bernoulli
      p: x[..., :1] / sum(x, dim=-1, keepdim=True)
    - name: the share of the last class
      of: (drawn if replacement else drawn[..., :1]) == x.shape[-1] - 1
      kind: bernoulli
      p: x[..., -1:] / sum(x, dim=-1, keepdim=True)
  statistics:
    - {name: the share in range, of: "(drawn >= 0) & (drawn < x.shape[-1])", mean: 1, variance: 0}
    - {name: the share that are allowed beside the others, of: "(diff(sort(drawn)[0]) != 0) | replacement", mean: 1, variance: 0}
cases:  # a class of weight 0 is never drawn
  - {values: {x: [0, 3, 1, 0]}, params: {num_samples: 4099, replacement: true}}
invalid:
  - {why: there are more samples than classes, shapes: {x: [3]}, params: {num_samples: 4, replacement: false}}
