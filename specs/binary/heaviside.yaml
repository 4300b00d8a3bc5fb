op: heaviside
family: binary
dtypes: all
exact: true
backward: false  # torch has no derivative
more_values: [zeros]
