op: fill_diagonal
family: _update
doc: Tensor.fill_diagonal_, on a copy.
dtypes: [all, complex]
signature: x, fill_value, wrap=False
sizes:
  S: {each: [[1, 1], [4, 4], [3, 5], [7, 2], [9, 3], [3, 3, 3]], long: [[65, 33]], empty: [[0, 3]], up_to: 4096}
params:
  fill_value: {each: [0, 1, "=-inf if data_kind == 'float' else 1"]}
  wrap: {each: [true], optional: true}
require: len(S) == 2 or (len(S) > 2 and min(S) == max(S))
# With wrap, torch takes the tensor for a dense one where it starts the diagonal again.
truth: fill_diagonal(reshape(flatten(x), x.shape), fill_value, wrap)
invalid:
  - {why: it is a vector, shapes: {x: [3]}}
  - {why: three axes differ in size, shapes: {x: [2, 3, 2]}}
