op: maximum
family: binary
dtypes: all
promotes: true
exact: true
