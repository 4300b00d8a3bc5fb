op: istft
family: fft
dtypes: complex
sizes:
  B: [[], [1], [3]]
  FRAMES: {each: [3, 6, 11], long: [130], up_to: 256}
  BINS: "=n_fft if onesided == false else n_fft // 2 + 1"
inputs:
  input: [B, BINS, FRAMES]
  window: {shape: [win_length or n_fft], optional: true, real: true, domain: [0.3, 1], ordinary: true}
signature: >-
  input, n_fft, /, hop_length=None, win_length=None, window=None, center=True, normalized=False,
  onesided=None, length=None, return_complex=False
params:
  n_fft: {each: [8, 7, 12, 16]}
  hop_length: {each: [2, 3], optional: true}
  win_length: {each: [=n_fft - 2], optional: true, when: center}  # or no window covers the ends
  center: {each: [false], optional: true}
  normalized: {each: [true], optional: true}
  onesided: {each: [false], optional: true}
  length: {each: [2, 60], optional: true, when: win_length is None}  # it is cut, or padded
  # Both sides of a random spectrum are those of no real signal, so libraries differ on that.
  return_complex: {each: [true], when: onesided == false}
terms: 4 * n_fft
normwise: "[-2, -1]"
invalid:
  - why: the frames leave gaps
    params: {n_fft: 8, hop_length: 9}
    omit: [win_length]
  - {why: the bins do not fit n_fft, shapes: {input: [3, 4]}, params: {n_fft: 8}}
