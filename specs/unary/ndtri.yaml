op: ndtri
family: _special
inputs:
  x: {domain: [0, 1]}
points: [0.075, 0.925, 0.1353352832366127, 0.8646647167633873]  # where the usual formulas change
cancels: {slope: (1 + out * out) * exp(out * out / 2)}  # the slope magnifies the rounding of out
