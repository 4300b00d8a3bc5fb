op: logaddexp
family: binary
promotes: true
more_values: [masked]
