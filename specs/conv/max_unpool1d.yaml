op: max_unpool1d
family: _unpool
sizes:
  RANK: 1
