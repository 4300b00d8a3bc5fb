op: argsort
family: reduce
dtypes: all
backward: false
without: keepdim
signature: x, dim=-1, descending=False, stable=False
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
  descending: {each: [false, true]}
  stable: {each: [false, true]}
long_values: [ordinary, counting]
truth: argsort(x, dim=dim, descending=descending, stable=True)  # otherwise ties have no order
variants:
  - name: another order of tied values
    when: |
      picked, right = gather(x, dim, got[0]), gather(x, dim, out[0])
      each_once = sort(got[0], dim=dim)[0] == sort(out[0], dim=dim)[0]
      ((picked == right) | (isnan(picked) & isnan(right))) & each_once & (not stable)
    expr: got[0]
