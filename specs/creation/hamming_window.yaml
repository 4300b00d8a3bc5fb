op: hamming_window
family: _window
signature: window_length, /, periodic=True, alpha=0.54, beta=0.46, dtype=None
params:
  alpha, beta: {each: [[0.54, 0.46], [0.75, 0.125]]}
cancels: {value: 1}
