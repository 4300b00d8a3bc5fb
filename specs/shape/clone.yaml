op: clone
family: shape
