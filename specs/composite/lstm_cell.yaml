op: lstm_cell
family: _layers
dtypes: [floats, complex]
signature: input, hx, w_ih, w_hh, b_ih=None, b_hh=None
sizes:
  BIASED: [true, false]
inputs:
  input: [N, I]
  hx: {shapes: [[N, H], [N, H]]}
  w_ih: {shape: [4 * H, I], scale: I ** -0.5, ordinary: true}
  w_hh: {shape: [4 * H, H], scale: H ** -0.5, ordinary: true}
  b_ih: {shape: [4 * H], when: BIASED}
  b_hh: {shape: [4 * H], when: BIASED, ordinary: true}
terms: I + H
formula: |
  admit, forget, candidate, emit = chunk(linear(input, w_ih, b_ih) + linear(hx[0], w_hh, b_hh), 4, 1)
  cell = sigmoid(forget) * hx[1] + sigmoid(admit) * tanh(candidate)
  [sigmoid(emit) * tanh(cell), cell]
invalid:
  - {why: the input's width is not the weight's, shapes: {input: [N, I + 1]}}
# For a complex x, torch's sigmoid gives NaN once exp(-x) overflows.
truth: |
  if is_complex(input):
    gates = chunk(linear(input, w_ih, b_ih) + linear(hx[0], w_hh, b_hh), 4, 1)
    cell = sigmoid(gates[1]) * hx[1] + sigmoid(gates[0]) * tanh(gates[2])
    result = [sigmoid(gates[3]) * tanh(cell), cell]
  else:
    result = lstm_cell(input, hx, w_ih, w_hh, b_ih, b_hh)
  result
