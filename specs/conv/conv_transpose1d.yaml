op: conv_transpose1d
family: _transposed
sizes:
  RANK: 1
