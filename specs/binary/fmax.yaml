op: fmax
family: binary
dtypes: all
promotes: true
exact: true
