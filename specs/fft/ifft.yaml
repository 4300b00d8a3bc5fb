op: ifft
family: fft
more_values: [nan_first, nan_last]
