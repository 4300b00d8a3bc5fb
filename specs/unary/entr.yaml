op: entr
family: _special
inputs:
  x: {domain: [0, inf]}
points: [0.36787944117144233]  # the maximum
cancels: {slope: 1}
