family: _window
extends: creation
params:
  window_length: {each: [8, 1, 2, 3, 7, 0, 400, 1025]}
  periodic: {each: [true, false]}
invalid:
  - {why: the length is negative, params: {window_length: -1}}
