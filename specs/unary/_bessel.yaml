family: _bessel
extends: _special
points: [3.75, 8, -8]  # where the usual polynomials change
