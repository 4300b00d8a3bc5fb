op: conv_relu_pool
family: _layers
sizes:
  IMAGE: {each: [[4, 4], [5, 7]], up_to: 256}
  C: {each: [1, 3], up_to: 256}
inputs:
  x: [N, C, IMAGE]
  # With ties in the weight too, outputs are equal but for rounding, which then decides the pool.
  weight: {shape: [2, C, 3, 3], scale: (9 * C) ** -0.5, ordinary: true}
  bias: {shape: [2], ordinary: true}
terms: 9 * C
expr: max_pool2d(relu(conv2d(x, weight, bias, padding=1)), 2)
