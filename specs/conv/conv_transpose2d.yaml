op: conv_transpose2d
family: _transposed
sizes:
  RANK: 2
