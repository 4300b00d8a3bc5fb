op: index_by_tensors
family: shape
doc: Advanced indexing. Index tensors that a slice separates put their axes first.
dtypes: [all, complex]
sizes:
  S: {each: [[3, 3, 3], [4, 3, 5], [2, 4, 1], [3, 2, 4, 2]], long: [[1025, 2, 3]], up_to: 4096}
  I, J:
    each: [[[], []], [[5], [5]], [[2, 3], [3]], [[3, 1], [1, 4]], [[4], []], [[1], [2, 2]]]
    long: [[[300], [300]]]
    empty: [[[0], [0]]]
    up_to: 4096
inputs:
  x: {shape: S, terms: prod(I) * prod(J)}
  i: {shape: I, kind: index, below: "S[0]", negative: true}
  j: {shape: J, kind: index, below: "S[1 if form in ('i, j', ':, j') else 2]", negative: true}
params:
  form: {each: [i, ":, j", "i, j", "i, :, j", "i, None, 1:, j", ":, -1, j"]}
expr: |
  x[at[i] if form == "i" else at[:, j] if form == ":, j" else at[i, j] if form == "i, j"
    else at[i, :, j] if form == "i, :, j" else at[:, -1, j] if form == ":, -1, j"
    else at[i, None, 1:, j]]
