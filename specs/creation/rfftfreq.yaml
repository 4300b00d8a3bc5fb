op: rfftfreq
family: creation
signature: n, /, d=1.0, dtype=None
dtypes: [float32, float64]
params:
  n: {each: [8, 7, 1, 2, 30, 1031, 4096]}  # an even n has a bin at half the sampling rate
  d: {each: [0.1, 2.5, 6.25e-5], optional: true}
