op: sort
family: reduce
dtypes: all
exact: true
without: keepdim
signature: x, dim=-1, descending=False, stable=False
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
  descending: {each: [false, true]}
  stable: {each: [false, true]}
long_values: [ordinary, counting]
truth: sort(x, dim=dim, descending=descending, stable=True)  # otherwise ties have no order
variants:
  - name: another order of tied values
    when: |
      picked, each_once = gather(x, dim, got[1]), sort(got[1], dim=dim)[0] == sort(out[1], dim=dim)[0]
      ((picked == out[0]) | (isnan(picked) & isnan(out[0]))) & each_once & (not stable)
    expr: gather(x, dim, got[1]), got[1]
