op: embedding
family: shape
dtypes: [all, complex]
signature: input, weight, padding_idx=None, scale_grad_by_freq=False
sizes:
  I: {each: [[], [1], [9], [3, 4], [2, 3, 2]], long: [[1025]], empty: [[0]], up_to: 16384}
  ROWS: {each: [1, 4, 7], long: [300], up_to: 131072}
  WIDTH: {each: [1, 4, 5], long: [257], up_to: 16384}
inputs:
  input: {shape: I, kind: index, below: ROWS, including: padding_idx and padding_idx % ROWS}
  weight: {shape: [ROWS, WIDTH], terms: prod(I)}
params:
  padding_idx: {each: [0, 2, -1], optional: true}
  scale_grad_by_freq: {each: [true], optional: true, when: data_kind == "float"}
gradient_only: [padding_idx, scale_grad_by_freq]
require: padding_idx is None or padding_idx < ROWS
# Torch's second derivative forgets scale_grad_by_freq.
truth: |
  rows = embedding(input, weight, padding_idx)
  if scale_grad_by_freq:
      each_once = ones_like(flatten(detach(rows)[..., 0]))
      counts = index_add(zeros_like(detach(weight)[:, 0]), 0, flatten(input), each_once)
      counts = embedding(input, counts[:, None])
      shared = detach(rows) + (rows - detach(rows)) / counts
      rows = where(isfinite(rows), shared, embedding(input, weight, padding_idx, True))
  rows
invalid:
  - {why: an index is past the last row, shapes: {weight: [4, 2]}, values: {input: [4]}}
complex_gradients: none
