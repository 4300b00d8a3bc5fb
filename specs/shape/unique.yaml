op: unique
family: _unique
signature: x, return_inverse=False, return_counts=False, dim=None
cases:
  - {values: {x: [2, .nan, -0.0, 2, 0, -.inf]}, params: {return_inverse: true, return_counts: true}, omit: [dim]}
