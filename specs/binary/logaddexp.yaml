op: logaddexp
family: binary
dtypes: [floats, complex]
promotes: true
more_values: [masked]
