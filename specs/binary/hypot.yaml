op: hypot
family: binary
promotes: true
