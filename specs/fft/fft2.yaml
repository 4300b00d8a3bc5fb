op: fft2
family: _several
