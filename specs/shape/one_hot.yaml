op: one_hot
family: shape
signature: x, num_classes=-1
dtypes: int64
backward: false
values: []
inputs:
  x: {shape: S, kind: index, below: 4}
params:
  num_classes: {each: [4, 7, -1], optional: true}
require: 0 not in S or num_classes > 0
invalid:
  - {why: a class is past the last, values: {x: [0, 4]}, params: {num_classes: 4}}
  - {why: a class is negative, values: {x: [0, -1]}, params: {num_classes: 4}}
