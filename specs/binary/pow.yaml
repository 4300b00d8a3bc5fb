op: pow
family: binary
dtypes: [floats, complex]  # pow_integer has the rest: torch refuses an integer to a negative number
promotes: true
inputs:
  x: {scalar: true, domain: [0, inf]}
  y: {scalar: true}
variants:
  - name: a complex 0 to the power 0 is 1, where torch gives NaN
    expr: |
      power = pow(x, y)
      where(zeros_like(detach(power)) == y, 1, power) if is_complex(power) else power
