op: pow_scalar
family: unary
doc: pow to a number. Kernels have a path of their own for many of these.
dtypes: [floats, integers, complex]
params:
  exponent: {each: [3, 0, 1, 2, 4, 7, -1, -2, -3, 2.0, 3.0, 0.5, -0.5, 1.5, -2.5]}
require: data_kind in ("float", "complex") or is_complex(exponent) or exponent >= 0 or exponent % 1 != 0
expr: x ** exponent
variants:
  - name: C's pow at -inf and -0, where torch takes a square root
    expr: x ** full_like(detach(x), exponent) if not is_complex(exponent) and exponent % 1 else x ** exponent
cases:
  - {dtype: complex64, params: {exponent: 0.5-1.5j}}
