op: div
family: binary
dtypes: [floats, integers, complex]
promotes: true
inputs:
  x: {scalar: true}
  y: {scalar: true, divisor: true}
params:
  rounding_mode: {each: [floor, trunc], optional: true, when: data_kind != "complex"}
variants:
  - name: an infinite quotient stays infinite
    expr: |
      rounded = div(x, y, rounding_mode=rounding_mode)
      where(isinf(x / y), detach(x / y), rounded) if rounding_mode else rounded
