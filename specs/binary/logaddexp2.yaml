op: logaddexp2
family: binary
promotes: true
more_values: [masked]
