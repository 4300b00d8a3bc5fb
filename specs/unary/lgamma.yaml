op: lgamma
family: _special
# Poles, the zeros, the minimum, and where Stirling's series usually takes over.
points: [-1, -2, -3, -7, 1, 2, -2.4570247382208006, 1.4616321449683623, 8, 13]
cancels:
  value: 8  # Lanczos's and Stirling's terms are this large beside the zeros at 1 and 2
  slope: 3
# Torch's second derivative has only nine digits. The spec of digamma checks that slope.
second_order: false
