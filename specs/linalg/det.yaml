op: det
family: linalg
more_values: [small_norm]
skip_values:
  tiny_norm: Torch's gradient is det(A) times an inverse, and so underflows where the true one does not.
