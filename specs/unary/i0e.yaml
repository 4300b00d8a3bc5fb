op: i0e
family: _bessel
cancels: {slope: out}  # i1e(x) - sign(x) * i0e(x)
