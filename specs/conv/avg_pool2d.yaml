op: avg_pool2d
family: _avg_pool
sizes:
  RANK: 2
