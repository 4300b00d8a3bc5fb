op: adaptive_avg_pool3d
family: _adaptive
sizes:
  RANK: 3
