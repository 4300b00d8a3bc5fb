op: conv1d
family: _convolution
sizes:
  RANK: 1
