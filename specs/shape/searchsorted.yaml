op: searchsorted
family: _search
signature: sorted_sequence, x, out_int32=False, right=False
promotes: true
sizes:
  ROWS: {each: [[]], also: ["S[:-1]"]}
inputs:
  sorted_sequence: {shape: [ROWS, K], holds: sorted, domain: [-inf, inf], confined: true}
  x: S
params:
  right: {each: [false, true]}
  out_int32: {each: [false, true]}
cases:
  - {values: {sorted_sequence: [-.inf, -0.0, 0, .inf], x: [-.inf, 0, -0.0, .inf, .nan]}, params: {right: false}}
  - {values: {sorted_sequence: [-.inf, -0.0, 0, .inf], x: [-.inf, 0, -0.0, .inf, .nan]}, params: {right: true}}
  - {values: {sorted_sequence: [[1, 3, 3, 5], [2, 2, 4, 4]], x: [[3, 0, 5], [2, 4, 9]]}, params: {right: false}}
  - {values: {sorted_sequence: [[1, 3, 3, 5], [2, 2, 4, 4]], x: [[3, 0, 5], [2, 4, 9]]}, params: {right: true}}
invalid:
  - {why: the numbers of rows differ, shapes: {sorted_sequence: [2, 3], x: [3, 3]}}
