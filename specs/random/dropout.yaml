op: dropout
family: random
signature: x, p=0.5, training=True
params:
  p: {each: [0.5, 0.1, 0.8, 0.0, 1.0]}
  training: {each: [true, false]}
random:
  given: where(drawn != 0, x / ((1 - p) or 1), 0) if training else x
  statistics:
    - name: the dropped share
      of: drawn == 0
      mean: p * training
      variance: p * (1 - p) * training
    - name: the share of neighbours dropped together
      of: |
        dropped = reshape(drawn == 0, [prod(x.shape)])
        dropped[:-1:2] & dropped[1::2]
      mean: p ** 2 * training
      variance: p ** 2 * (1 - p ** 2) * training
    - name: the share dropped in both halves
      of: |
        dropped, half = reshape(drawn == 0, [prod(x.shape)]), prod(x.shape) // 2
        dropped[:half] & dropped[half:2 * half]
      mean: p ** 2 * training
      variance: p ** 2 * (1 - p ** 2) * training
invalid:
  - {why: p is above one, params: {p: 1.5, training: true}}
  - {why: p is negative, params: {p: -0.1, training: true}}
