op: conv2d
family: _convolution
sizes:
  RANK: 2
