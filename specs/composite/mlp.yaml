op: mlp
family: _layers
inputs:
  x: [N, I]
  w1: {shape: [H, I], scale: I ** -0.5}
  b1: {shape: [H], ordinary: true}
  w2: {shape: [3, H], scale: H ** -0.5, ordinary: true}
  b2: {shape: [3], ordinary: true}
terms: I + H
expr: linear(relu(linear(x, w1, b1)), w2, b2)
