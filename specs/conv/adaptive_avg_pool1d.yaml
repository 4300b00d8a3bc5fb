op: adaptive_avg_pool1d
family: _adaptive
sizes:
  RANK: 1
