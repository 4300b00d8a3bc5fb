op: cdist
family: _distance
signature: x1, x2, p=2.0, compute_mode="use_mm_for_euclid_dist_if_necessary"
sizes:
  BATCH, OTHER: {each: [[[], []], [[2], [2]], [[2], []]], also: [[[2, 1], [3]], [[], [2]]], up_to: 64}
  R: {each: [1, 3], long: [67], empty: [0], up_to: 72}
inputs:
  x1: [BATCH, P, M]
  x2: [OTHER, R, M]
params:
  p: {each: [2, 1, 3, 0, 0.5, =inf]}
  compute_mode: {each: [donot_use_mm_for_euclid_dist], optional: true, when: p == 2}
terms: M
# Past 25 rows torch takes |x|^2 - 2 x y + |y|^2, which loses the distance of near points.
truth: vector_norm(x1[..., None, :] - x2[..., None, :, :], ord=p if x1.shape[-1] else 1, dim=-1)
invalid:
  - {why: the rows differ in length, shapes: {x1: [2, 3], x2: [2, 4]}}
  - {why: p is negative, shapes: {x1: [2, 3], x2: [2, 3]}, params: {p: -1}}
