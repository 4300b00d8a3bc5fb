op: pdist
family: _distance
signature: input, p=2
inputs:
  input: {shape: [P, M], terms: P}
params:
  p: {each: [2, 1, 3, 0, 0.5, =inf]}
terms: M
# At p = inf, torch gives each of several equal differences the whole gradient.
truth: |
  rows = range(input.shape[0] if p == inf else 0)
  lengths = [vector_norm(input[row] - input[row + 1:], ord=inf, dim=-1) for row in rows]
  cat(lengths, dim=0) if p == inf else pdist(input, p=p)
invalid:
  - {why: the input has three axes, shapes: {input: [2, 3, 4]}}
require: P * M > 0  # torch's backward crashes on an empty input
