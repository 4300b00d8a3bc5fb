op: mean
family: reduce
dtypes: [floats, complex]
more_values: [barely_normal]
