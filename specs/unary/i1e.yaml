op: i1e
family: _bessel
cancels: {slope: i0e(x)}  # i0e(x) - i1e(x) * (sign(x) + 1 / x)
