op: max_pool1d
family: _max_pool
sizes:
  RANK: 1
dtypes: floats
