op: max_pool3d
family: _max_pool
sizes:
  RANK: 3
