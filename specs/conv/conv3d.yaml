op: conv3d
family: _convolution
sizes:
  RANK: 3
