op: kron
family: matmul
dtypes: [all, complex]
promotes: true
sizes:
  X: {each: [[], [3], [2, 2], [4, 3], [2, 1, 3], [2, 1, 2, 1, 2]], long: [[33, 9], [1025]], empty: [[0, 2]], up_to: 128}
  Y: {each: [[], [4], [2, 2], [2, 5], [3, 2, 1]], up_to: 128}
inputs:
  x: {shape: X, terms: prod(Y)}
  y: {shape: Y, terms: prod(X)}
# Torch refuses some operands that are not contiguous.
truth: kron(*[reshape(flatten(one), one.shape) for one in (x, y)])
