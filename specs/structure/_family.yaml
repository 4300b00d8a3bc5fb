# Claims about how a subject computes. They run at their own shapes, and for the subjects they name.
family: structure
extends: _base
generated: false
dtypes: [float32, float64]
inputs:
  x: [3, 4]
  y: [3, 4]
starter: |
  # The family gives x and y, of shape [3, 4].
  expr: sum(x * y, dim=1)
  structure:
    - name: one multiplication
      subjects: [engine, torch, jax, tinygrad]
      forward: {ops: {mul: 1}}
