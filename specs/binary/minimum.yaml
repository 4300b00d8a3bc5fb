op: minimum
family: binary
dtypes: all
promotes: true
exact: true
