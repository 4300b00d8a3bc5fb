op: kaiser_window
family: _window
signature: window_length, /, periodic=True, beta=12.0, dtype=None
params:
  beta: {each: [12.0, 0.0, 5.5]}
cancels: {value: out * (1 + beta * beta)}  # i0 magnifies the rounding of beta * sqrt(1 - t * t)
