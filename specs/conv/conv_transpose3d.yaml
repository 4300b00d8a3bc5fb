op: conv_transpose3d
family: _transposed
sizes:
  RANK: 3
