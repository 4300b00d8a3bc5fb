op: heaviside
family: binary
dtypes: all
exact: true
backward: false  # torch has no derivative
more_values: [zeros]
variants:
  - {name: the step at NaN is NaN, expr: "where(isnan(x), x, heaviside(x, y))"}
