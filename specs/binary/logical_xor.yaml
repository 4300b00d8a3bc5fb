op: logical_xor
family: binary
dtypes: [all, complex]
promotes: true
backward: false
more_values: [zeros]
