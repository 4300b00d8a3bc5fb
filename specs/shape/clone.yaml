op: clone
family: shape
dtypes: [all, complex]
