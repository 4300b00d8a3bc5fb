op: gammainc
family: _incomplete_gamma
promotes: true
# The factor exp(x * log(y) - y - lgamma(x)) magnifies the rounding of its three terms.
cancels:
  value: out * (abs(x * log(y)) + y + abs(lgamma(x)) + 8)
  slope: exp((x - 1) * log(y) - y - lgamma(x)) * (abs(x * log(y)) + y + abs(lgamma(x)) + 8)
cases:
  - {values: {x: [1000, 1000, 1000, 10000], y: [960, 1000, 1048, 10112]}}
