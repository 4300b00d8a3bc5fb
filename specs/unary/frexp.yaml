op: frexp
family: _special
dtypes: floats
exact: true
points: [4, 0.25, 1024]  # the exponent jumps at each power of two
# Torch's slope is computed in float32, where 2 ** exponent can overflow.
truth: |
  exponent = frexp(x)[1]
  ldexp(x, -exponent), exponent
