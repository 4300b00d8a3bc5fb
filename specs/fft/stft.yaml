op: stft
family: fft
dtypes: [float32, float64, complex]
main_dtype: float32
sizes:
  B: [[], [1], [3]]
  L: {each: [16, 37, 50], long: [1000], up_to: 2048}
inputs:
  input: [B, L]
  window: {shape: [win_length or n_fft], optional: true, real: true, domain: [0.1, 1], ordinary: true}
signature: >-
  input, n_fft, /, hop_length=None, win_length=None, window=None, center=True, pad_mode="reflect",
  normalized=False, onesided=None, return_complex=None
params:
  n_fft: {each: [8, 7, 12, 16]}
  hop_length: {each: [3, 8], optional: true}
  win_length: {each: [4, 5], optional: true}  # the window is then centred in the frame
  center: {each: [false], optional: true}
  pad_mode: {each: [constant, replicate, circular], optional: true, when: center}
  normalized: {each: [true], optional: true}
  onesided: {each: [false], optional: true}
  return_complex: true
terms: n_fft
normwise: -2
invalid:
  - {why: the window is longer than a frame, params: {n_fft: 8, win_length: 9}}
  - {why: the signal is shorter than a frame, sizes: {L: 5}, params: {n_fft: 8, center: false}}
require: L >= n_fft
