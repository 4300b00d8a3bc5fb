op: fmin
family: binary
dtypes: all
promotes: true
exact: true
