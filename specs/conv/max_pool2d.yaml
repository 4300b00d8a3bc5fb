op: max_pool2d
family: _max_pool
sizes:
  RANK: 2
