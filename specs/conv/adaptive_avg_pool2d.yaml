op: adaptive_avg_pool2d
family: _adaptive
sizes:
  RANK: 2
