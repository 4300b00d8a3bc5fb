# An index with the input's rank: K long along dim, and up to LESS shorter elsewhere.
family: _indexed
extends: shape
sizes:
  K: {each: [1, 3, 6], long: [300], empty: [0], up_to: 8192}
  LESS: [0, 1]
  I: "resized([n - LESS * (n > 1) for n in S], dim, K) if S else []"
require:
  - fits(dim, len(S))
  - span(S, dim) > 0 or K == 0
