op: block_diag
family: shape
light: true
signature: "*tensors"
dtypes: [floats, int64, bool, complex]
promotes: true
sizes:
  M, N: {each: [[3, 4], [1, 5], [3, 3]], long: [[65, 33]], empty: [[0, 2], [2, 0]], up_to: 128}
  SHAPES: [[[M, N], [N, M]], [[M, N], [M, N], [2, 1]], [[N], [], [M, N]]]
inputs:
  tensors: {shapes: SHAPES}
# Torch's backward skips the row of an empty vector.
truth: block_diag(*[x if x.ndim == 2 else reshape(x, [1, prod(x.shape)]) for x in tensors])
invalid:
  - {why: a block has three axes, shapes: {tensors: [[2, 2], [2, 2, 2]]}}
