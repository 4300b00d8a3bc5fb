op: irfft
family: fft
doc: The imaginary parts that a Hermitian signal cannot have, at 0 and at n / 2, are ignored.
dtypes: complex
require: n is not None or span(S, dim) > 1
terms: n or 2 * span(S, dim)
