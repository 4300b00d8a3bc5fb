op: fft2
family: _several
more_values: [nan_first, nan_last]
