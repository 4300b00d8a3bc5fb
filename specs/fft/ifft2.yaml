op: ifft2
family: _several
