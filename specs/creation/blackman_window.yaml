op: blackman_window
family: _window
signature: window_length, /, periodic=True, dtype=None
cancels: {value: 1}
