op: chunk
family: _axis
dtypes: [all, complex]
signature: x, chunks, dim=0
params:
  chunks: {each: [2, 1, 3, 4, 6]}
invalid:
  - {why: there are no chunks, shapes: {x: [5]}, params: {chunks: 0, dim: 0}}
