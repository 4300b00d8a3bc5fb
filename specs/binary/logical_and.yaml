op: logical_and
family: binary
dtypes: all
promotes: true
backward: false
more_values: [zeros]
