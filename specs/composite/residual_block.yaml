op: residual_block
family: _layers
sizes:
  N: {each: [1, 2], up_to: 32}
  IMAGE: {each: [[4, 4], [3, 5]], up_to: 64}
inputs:
  x: [N, 2, IMAGE]
  w1: {shape: [3, 2, 3, 3], scale: 0.25}
  w2: {shape: [2, 3, 3, 3], scale: 0.2, ordinary: true}
terms: 27
expr: |
  hidden = relu(batch_norm(conv2d(x, w1, padding=1), None, None, training=True))
  relu(x + conv2d(hidden, w2, padding=1))
