op: logical_xor
family: binary
dtypes: all
promotes: true
backward: false
more_values: [zeros]
