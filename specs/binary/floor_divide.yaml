op: floor_divide
family: binary
dtypes: [floats, integers]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true, divisor: true}
backward: false  # torch has a derivative only for div with rounding_mode
variants:
  - name: an infinite quotient stays infinite
    expr: where(isinf(x / y), x / y, floor_divide(x, y))
