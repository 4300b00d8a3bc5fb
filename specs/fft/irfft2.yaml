op: irfft2
family: _several
dtypes: complex
require: s is not None or S[(dim or [-1])[-1]] > 1
