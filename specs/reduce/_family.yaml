family: reduce
extends: _along
params:
  dim: {each: [null, 0, 1, 2, -1, -2, -3, [0, 1], [2, 0], [-1, 1], [1, 4, -2]]}
  keepdim: {each: [false, true]}
starter: |
  # The family gives x, dim and keepdim. Delete expr if torch has an op of this name.
  expr: mean(x * x, dim=dim, keepdim=keepdim)
