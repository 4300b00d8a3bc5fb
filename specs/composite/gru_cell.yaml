op: gru_cell
family: _layers
dtypes: [floats, complex]
signature: input, hx, w_ih, w_hh, b_ih=None, b_hh=None
sizes:
  BIASED: [true, false]
inputs:
  input: [N, I]
  hx: [N, H]
  w_ih: {shape: [3 * H, I], scale: I ** -0.5, ordinary: true}
  w_hh: {shape: [3 * H, H], scale: H ** -0.5, ordinary: true}
  b_ih: {shape: [3 * H], when: BIASED, ordinary: true}
  b_hh: {shape: [3 * H], when: BIASED}
terms: I + H
formula: |
  x, h = chunk(linear(input, w_ih, b_ih), 3, 1), chunk(linear(hx, w_hh, b_hh), 3, 1)
  candidate = tanh(x[2] + sigmoid(x[0] + h[0]) * h[2])
  candidate + sigmoid(x[1] + h[1]) * (hx - candidate)
invalid:
  - {why: the input's width is not the weight's, shapes: {input: [N, I + 1]}}
# For a complex x, torch's sigmoid gives NaN once exp(-x) overflows.
truth: |
  if is_complex(input):
    x, h = chunk(linear(input, w_ih, b_ih), 3, 1), chunk(linear(hx, w_hh, b_hh), 3, 1)
    candidate = tanh(x[2] + sigmoid(x[0] + h[0]) * h[2])
    result = candidate + sigmoid(x[1] + h[1]) * (hx - candidate)
  else:
    result = gru_cell(input, hx, w_ih, w_hh, b_ih, b_hh)
  result
