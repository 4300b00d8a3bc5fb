op: arange
family: creation
signature: start, end, step=1, /, dtype=None
dtypes: [floats, int32, int64]
params:
  # The end is left out, whether or not a step lands on it.
  start, end, step:
    each: [[0, 7, 1], [3, 4, 1], [0, 0, 1], [2, 11, 3], [2, 12, 3], [1, 100, 7], [5, 2, -1], [9, 0, -4],
           [-5, 6, 2], [-1, -8, -3], [0, 4099, 1], [0, 1, 0.1], [0.5, 3.25, 0.25], [1, -1, -0.3],
           [0, 2.5, 1], [-100, 300, 0.1], [1000, 1001, 0.015625]]
require:
  - data_kind == "float" or all([n % 1 == 0 for n in (start, end, step)])
cancels: {value: abs(start)}
variants:
  - name: the step is the difference of the first two values, as they are rounded
    when: all(abs(got[0][:2] - out[0][:2]) <= abs(out[0][:2]) * 2 ** -23) & (step % 1 != 0)
    expr: got[0][0] + arange(0, got[0].shape[0], 1, dtype=dtype) * sum(diff(got[0][:2]))
cases:  # a float cannot count these
  - {params: {start: 16777215, end: 16777224, step: 1}, dtype: int32}
  - {params: {start: 0, end: 2147483647, step: 268435457}, dtype: int32}
  - {params: {start: 9007199254740991, end: 9007199254741000, step: 1}, dtype: int64}
  - {params: {start: 0, end: 65537, step: 1}, dtype: int64}
invalid:
  - {why: the step is zero, params: {start: 0, end: 3, step: 0}}
