op: cummax
family: reduce
dtypes: all
exact: true
without: keepdim
params:
  dim: {each: [0, 1, 2, -1, -2, -3]}
variants:
  - name: another index among tied values
    when: |
      picked, positions = gather(x, dim, got[1]), cumsum(ones_like(out[1]), dim=dim) - 1
      ((picked == out[0]) | isnan(picked)) & (got[1] <= positions)
    expr: gather(x, dim, got[1]), got[1]
