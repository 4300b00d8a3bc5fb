op: avg_pool3d
family: _avg_pool
sizes:
  RANK: 3
