op: bucketize
family: _search
signature: x, boundaries, out_int32=False, right=False
promotes: true
inputs:
  x: S
  boundaries: {shape: [K], holds: sorted, domain: [-inf, inf], confined: true}
params:
  right: {each: [false, true]}
  out_int32: {each: [false, true]}
invalid:
  - {why: the boundaries have two axes, shapes: {boundaries: [2, 3]}}
