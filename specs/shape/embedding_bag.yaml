op: embedding_bag
family: shape
signature: >-
  input, weight, offsets=None, mode="mean", per_sample_weights=None, include_last_offset=False,
  padding_idx=None
dtypes: floats
exact: false
second_order: false  # torch has none
sizes:
  # With offsets, the indices are one list. Equal offsets make an empty bag.
  I: {each: [[1], [9], [3, 4], [2, 1]], long: [[1025]], empty: [[0]], up_to: 2048}
  BAGS: {each: [1, 3, 6], up_to: 256}
  ROWS: {each: [1, 4, 7], long: [300], up_to: 16384}
  WIDTH: {each: [1, 4, 5], long: [257], up_to: 1024}
inputs:
  input: {shape: I, kind: index, below: ROWS, including: padding_idx and padding_idx % ROWS}
  weight: {shape: [ROWS, WIDTH], terms: prod(I)}
  offsets:
    shape: [BAGS + include_last_offset]
    kind: index
    offsets: true
    below: I[0] + 1
    including: I[0] if include_last_offset else None
    when: len(I) == 1
  per_sample_weights: {shape: I, optional: true, when: mode == "sum", terms: WIDTH}
params:
  mode: {each: [sum, mean, max], optional: true}
  include_last_offset: {each: [true], optional: true, when: len(I) == 1}
  padding_idx: {each: [0, 2, -1], optional: true}
require:
  - padding_idx is None or padding_idx < ROWS
  # Torch crashes on a single offset with include_last_offset, which a diagnosis may try.
  - offsets is None or offsets.shape[0] > 1
terms: I[-1]
values: [singular, zeros, ties, negative, tiny, wide, large, huge, inf_last, minus_inf_first,
         minus_zero]
long_values: [counting, same_sign]
cases:
  # The maximum of a bag of -inf is neither the lowest finite number nor the 0 of an empty bag.
  - {values: {input: [[0, 1], [1, 1]], weight: [[1, -2], [-inf, 3]]}, params: {mode: max}, omit: [padding_idx]}
invalid:
  - {why: an index is past the last row, shapes: {weight: [4, 2]}, values: {input: [4], offsets: [0, 1]}, omit: [include_last_offset]}
  - {why: the first offset is not 0, shapes: {input: [3]}, values: {offsets: [1, 2]}, omit: [include_last_offset]}
