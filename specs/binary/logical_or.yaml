op: logical_or
family: binary
dtypes: all
promotes: true
backward: false
more_values: [zeros]
