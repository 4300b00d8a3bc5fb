op: sign
family: unary
dtypes: all
exact: true
variants:
  - {name: the sign of NaN is NaN, expr: "where(isnan(x), detach(x), sign(x))"}
