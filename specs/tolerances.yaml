# The constants of the judging rule; docs/tolerances.md explains each.
version: 1
rules:
  - reason: Room for a few roundings; past a ten-thousandth, float32 has lost half its digits.
    tight: 8
    loose: 1e-4
    shared: 0.01
    cap: 0.25
  - reason: A float64 op that computes in float32 must fail.
    dtype: [float64, complex128]
    loose: 1e-10
    shared: 1e-10
  - reason: A half type has too few digits for one element to excuse another.
    dtype: [float16, bfloat16]
    shared: 0
  - reason: Half the tight bound again.
    dtype: float16
    loose: 0.004
  - reason: Eight units of bfloat16 are 6%, which would hide real faults.
    dtype: bfloat16
    tight: 4
    loose: 0.016
  - reason: >-
      Second derivatives that are zero come out as differences of first ones. These cases have
      ordinary values only, so no small result is hidden.
    pass: second_order
    floor: 1.2e-7
  - reason: As above, where the float64 truth carries that rounding too.
    pass: second_order
    dtype: [float64, complex128]
    floor: 1e-11
